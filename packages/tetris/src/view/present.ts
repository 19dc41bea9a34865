import type { Presentation, Setup } from '@arcade/runtime/definition';
import { isRace } from '../rules/options';
import type { TetrisAction, TetrisOptions, TetrisTypes } from '../rules/types';
import { CAPTION, layoutOf, STRIP } from './layout';

const ICONS: Partial<Record<TetrisAction, string>> = {
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
  rotateCw: 'M19 15a7.5 7.5 0 1 1 0-6M20 4v5h-5',
  rotateCcw: 'M5 15a7.5 7.5 0 1 0 0-6M4 4v5h5',
  hold: 'M4 8h15l-4-4M20 16H5l4 4',
};

/** Standard gamepad buttons: the pad moves and drops, the face buttons turn, the shoulders hold. */
const GAMEPAD = {
  left: [14],
  right: [15],
  softDrop: [13],
  hardDrop: [12],
  rotateCw: [1, 3],
  rotateCcw: [0, 2],
  hold: [4, 5],
};

/** The turn that Up and a tap make. */
export const mainTurn = ({ rotation }: TetrisOptions): TetrisAction =>
  rotation === 'srs' ? 'rotateCw' : 'rotateCcw';

export function present(setup: Setup<TetrisTypes>): Presentation<TetrisTypes> {
  const { options, view } = setup;
  const { hold, hardDrop } = options;
  const { width, height } = layoutOf(setup);
  const race = isRace(options);
  const timed = options.gravity === 'time';
  const turn = mainTurn(options);
  const up = ['ArrowUp', 'KeyW'];
  const buttons: (TetrisAction | false)[] = [
    'left',
    'softDrop',
    'right',
    hold && 'hold',
    turn,
    hardDrop && 'hardDrop',
  ];
  const caption = (label: 'hold' | 'next', x: number) => ({ label, x, y: CAPTION * 0.6 }) as const;

  return {
    width,
    height,
    title: 'tetrisTitle',
    help: race ? 'tetrisRaceHelp' : 'tetrisHelp',
    touchHelp: hold && hardDrop ? 'tetrisTouch' : 'tetrisClassicTouch',
    keys: {
      left: ['ArrowLeft', 'KeyA'],
      right: ['ArrowRight', 'KeyD'],
      softDrop: ['ArrowDown', 'KeyS'],
      ...(hardDrop && { hardDrop: ['Space'] }),
      ...(turn === 'rotateCw'
        ? { rotateCw: [...up, 'KeyX'], rotateCcw: ['KeyZ'] }
        : { rotateCcw: up }),
      ...(hold && { hold: ['KeyC'] }),
    },
    buttons: buttons.flatMap((action, index) =>
      action ? { action, icon: ICONS[action], side: index < 3 ? 'left' : 'right' } : [],
    ),
    gamepad: GAMEPAD,
    earlyTaps: ['rotateCw', 'rotateCcw'],
    hud: race
      ? ['linesLeft', 'seconds']
      : timed
        ? ['score', 'seconds']
        : options.linesPerLevel
          ? ['score', 'level', 'lines']
          : ['score', 'lines'],
    longClock: timed,
    captions: [
      ...(hold ? [caption('hold', STRIP / 2)] : []),
      ...(view.previews ? [caption('next', width - STRIP / 2)] : []),
    ],
  };
}
