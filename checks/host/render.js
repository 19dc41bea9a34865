import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { neon } from 'react-pocket-arcade/themes';

const [entry, name] = process.argv.slice(2);
const { [name]: Game } = await import(entry);
console.log(renderToString(createElement(Game, { theme: neon })));
