import { windowOf } from '@arcade/runtime/cleanup';

type Source = () => string;

const sheets = new WeakMap<Document, Map<Source, CSSStyleSheet>>();

/** Has an element's document or shadow root adopt a stylesheet, once. A strict CSP allows that. */
export function adoptStyles(element: Element, source: Source): void {
  const scope = element.getRootNode() as Document | ShadowRoot;
  // jsdom has no adopted sheets, and no layout to need them.
  if (!scope.adoptedStyleSheets) return;
  const made = sheets.get(element.ownerDocument) ?? new Map<Source, CSSStyleSheet>();
  sheets.set(element.ownerDocument, made);
  if (!made.has(source)) {
    made.set(source, new (windowOf(element).CSSStyleSheet)());
    made.get(source)!.replaceSync(source());
  }
  const sheet = made.get(source)!;
  if (!scope.adoptedStyleSheets.includes(sheet)) scope.adoptedStyleSheets.push(sheet);
}
