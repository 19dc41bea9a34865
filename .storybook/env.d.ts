/// <reference types="vite/client" />

declare module '*/scripts/aliases.mjs' {
  export const alias: import('vite').Alias[];
}

declare module '*/scripts/browsers.mjs' {
  export function chromiumOptions(): import('playwright').LaunchOptions;
}

declare module '*/slug.mjs' {
  export function slug(heading: string): string;
}
