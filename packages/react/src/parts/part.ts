import type { HTMLAttributes, Ref } from 'react';
import { shareHandlers } from './host-handlers';

type Attributes = HTMLAttributes<HTMLDivElement>;

/** The host's attributes for a part, with the part's own class and name. */
export function partProps(
  name: string,
  props: Attributes,
): Attributes & { 'data-part': string; ref: Ref<HTMLDivElement> } {
  return {
    ref: (element) => shareHandlers(element, props),
    ...props,
    className: `rpa-${name} ${props.className ?? ''}`.trim(),
    'data-part': name,
  };
}
