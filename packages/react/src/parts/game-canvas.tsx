import { useRef, type HTMLAttributes, type ReactElement } from 'react';
import { useHandle, useSession } from '../context';
import { useGameLoop } from '../use-game-loop';
import { useSessionState } from '../use-game-state';
import { partProps } from './part';

/** The field. It runs the game's loop. */
export function GameCanvas(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  const [{ title, captions, width, height }, labels] = useSessionState(
    useSession(),
    (state) => [state.presentation, state.settings.labels] as const,
  );
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useGameLoop(useHandle(), canvasRef);

  return (
    <div {...partProps('stage', props)}>
      <canvas
        ref={canvasRef}
        className="rpa-canvas"
        data-part="canvas"
        role="img"
        aria-label={labels[title]}
      />
      {captions && (
        <svg
          className="rpa-canvas rpa-captions"
          data-part="captions"
          viewBox={`0 0 ${width} ${height}`}
          aria-hidden
        >
          {captions.map(({ label, x, y }) => (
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
