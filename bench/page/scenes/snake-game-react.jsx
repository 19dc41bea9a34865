import bundle from 'snake-game-react';

// The package is CommonJS, and its component is the `default` of its exports.
const Snake = bundle.default;

/** The peer, which starts by itself at 100 ms a step. */
export const createScene = () => ({
  element: <Snake color1="#248ec2" color2="#1d355e" backgroundColor="#ebebeb" />,
  isShown: () => !!document.querySelector('.game-border'),
  // It takes a key from the page when it turns, and listens only while the snake lives.
  heard: (event) => event.defaultPrevented,
  faultOf: () => !!document.querySelector('.game-splash') && 'the snake died',
});
