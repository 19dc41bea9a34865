import { windowOf } from '@arcade/runtime/cleanup';
import { stylesheet } from './stylesheet';

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Has an element's document or shadow root adopt the stylesheet. A strict CSP allows that. */
export function adoptStyles(element: Element): void {
  const scope = element.getRootNode() as Document | ShadowRoot;
  const { ownerDocument } = element;
  // jsdom has no adopted sheets, and no layout to need them.
  if (!scope.adoptedStyleSheets) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheets.set(ownerDocument, (sheet = new (windowOf(element).CSSStyleSheet)()));
    sheet.replaceSync(stylesheet());
  }
  if (!scope.adoptedStyleSheets.includes(sheet)) scope.adoptedStyleSheets.unshift(sheet);
}
