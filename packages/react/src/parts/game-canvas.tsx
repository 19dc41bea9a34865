import { useContext, useRef, type HTMLAttributes, type ReactElement } from 'react';
import { GameContext, useSession } from '../context';
import { useGameLoop } from '../use-game-loop';
import { useSessionState } from '../use-game-state';
import { partProps } from './part';

/** The field. It runs the game's loop. */
export function GameCanvas(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  const [stage, labels] = useSessionState(
    useSession(),
    (state) => [state.stage, state.settings.labels] as const,
  );
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useGameLoop(useContext(GameContext)!, canvasRef);

  return (
    <div {...partProps('stage', props)}>
      <canvas
        ref={canvasRef}
        className="rpa-canvas"
        data-part="canvas"
        role="img"
        aria-label={labels[stage.title]}
      />
      {stage.captions && (
        <svg
          className="rpa-canvas rpa-captions"
          data-part="captions"
          viewBox={`0 0 ${stage.width} ${stage.height}`}
          aria-hidden
        >
          {stage.captions.map(({ label, x, y }) => (
            <text key={label} x={x} y={y}>
              {labels[label]}
            </text>
          ))}
        </svg>
      )}
      {props.children}
    </div>
  );
}
