/** A stylesheet's text. Vite reads this form of import itself, and tsup.config.ts adds it to tsup. */
declare module '*.css?inline' {
  const css: string;
  export default css;
}
