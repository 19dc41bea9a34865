import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps, ReactElement } from 'react';
import { slug } from '../../.storybook/slug.mjs';
import { linkTo } from './links';

const PAGES = import.meta.glob<string>(['/README.md', '/docs/*.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const IMAGES = import.meta.glob<string>('/docs/*.{png,svg}', { import: 'default', eager: true });

/** Where a link in a page leads, as a path from the root of the repository. */
const resolve = (link: string, page: string): URL => new URL(link, `file://${page}`);

function Link({ page, href = '', children }: ComponentProps<'a'> & { page: string }): ReactElement {
  const { protocol, pathname, hash } = resolve(href, page);
  if (protocol !== 'file:')
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  if (href.startsWith('#'))
    return (
      <AnchorMdx href={href} target="_self">
        {children}
      </AnchorMdx>
    );
  // Storybook does not serve the rest of the repository.
  if (!PAGES[pathname]) return <abbr title={`In the repository: ${pathname}`}>{children}</abbr>;
  const name = pathname.replace(/.*\/|\.md$/g, '').toLowerCase();
  return <a {...linkTo(`/docs/manual-${name}--docs${hash}`)}>{children}</a>;
}

function Image({ page, src = '', alt }: ComponentProps<'img'> & { page: string }): ReactElement {
  return <img src={IMAGES[resolve(src, page).pathname] ?? src} alt={alt} />;
}

/** One Markdown file of the repository, with links and anchors that work as they do on GitHub. */
export function ManualPage({ file }: { file: string }): ReactElement {
  const props = { page: `/${file}` };
  if (!PAGES[props.page]) throw new Error(`There is no ${file}.`);
  const overrides = {
    ...HeadersMdx,
    code: CodeOrSourceMdx,
    a: { component: Link, props },
    img: { component: Image, props },
  };
  return (
    <div className="manual-page">
      <Markdown options={{ slugify: slug, overrides }}>{PAGES[props.page]}</Markdown>
    </div>
  );
}
