import { Canvas, Description, Source, Subheading, Title } from '@storybook/addon-docs/blocks';
import type { Parameters } from '@storybook/react-vite';
import { Fragment, type ReactElement } from 'react';

const SOURCES = import.meta.glob<string>(
  ['../{recipes,editor,kit}/*.{ts,tsx,css}', '!**/*.stories.tsx'],
  { query: '?raw', import: 'default', eager: true },
);

function ExamplePage({ files }: { files: string[] }): ReactElement {
  return (
    <div className="example-page">
      <Title />
      <Description />
      <Canvas sourceState="none" />
      {files.map((file) => (
        <Fragment key={file}>
          <Subheading>{file.split('/')[1]}</Subheading>
          <Source code={SOURCES[`../${file}`]} language={file.endsWith('css') ? 'css' : 'tsx'} />
        </Fragment>
      ))}
    </div>
  );
}

/** A page that shows an example at work, above the files that make it. Spread it into `docs`. */
export function exampleDocs(...files: string[]): Parameters {
  const missing = files.find((file) => !SOURCES[`../${file}`]);
  if (missing) throw new Error(`There is no stories/${missing}.`);
  return {
    page: () => <ExamplePage files={files} />,
    source: { code: SOURCES[`../${files[0]}`], language: 'tsx' },
  };
}
