export { components as GAMES } from 'virtual:games';

/** Whether the page has this many canvases, each of which its game has sized and so painted. */
export const arePainted = (count) =>
  document.querySelectorAll('[data-part=canvas][width]').length === count;

export const statuses = () =>
  [...document.querySelectorAll('[data-game]')].map((root) => root.dataset.state);
