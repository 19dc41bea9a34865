import { renderToString } from 'react-dom/server';
import { Page } from './page';

export * as headless from 'react-pocket-arcade/headless';

export function renderPage(page) {
  return `<!doctype html>
<html lang="en">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="/sprite.svg">
  <link rel="stylesheet" href="/parents.css">
  <title>Host</title>
  <main>${renderToString(<Page {...page} />)}</main>
  <script type="module" src="/development/main.js"></script>
</html>`;
}
