import type { HTMLAttributes } from 'react';

type Attributes = HTMLAttributes<HTMLDivElement>;

/** The host's attributes for a part, with the part's own class and name. */
export function partProps(name: string, props: Attributes): Attributes & { 'data-part': string } {
  return { ...props, className: `rpa-${name} ${props.className ?? ''}`.trim(), 'data-part': name };
}
