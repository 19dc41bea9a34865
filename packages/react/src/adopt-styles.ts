// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- tsup's declaration build sees only what the entries lead to.
/// <reference path="./css.d.ts" />
import { windowOf } from '@arcade/runtime/cleanup';

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Has an element's document or shadow root adopt a stylesheet, once. A strict CSP allows that. */
export function adoptStyles(element: Element, css: string): void {
  const scope = element.getRootNode() as Document | ShadowRoot;
  // jsdom has no adopted sheets, and no layout to need them.
  if (!scope.adoptedStyleSheets) return;
  const made = sheets.get(element.ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(element.ownerDocument, made);
  if (!made.has(css)) {
    made.set(css, new (windowOf(element).CSSStyleSheet)());
    made.get(css)!.replaceSync(css);
  }
  const sheet = made.get(css)!;
  // Session recorders see an assignment, and miss a push.
  if (!scope.adoptedStyleSheets.includes(sheet))
    scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet];
}
