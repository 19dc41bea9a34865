import type { SnakeEvent } from '../rules/types';
import type { Pen } from './pen';

/** Starts the effects for an event. Moving and turning have none. */
export function showEvent({ scene, size }: Pen, event: SnakeEvent): void {
  const { effects, colors } = scene;
  const x = (event.x + 0.5) * size;
  const y = (event.y + 0.5) * size;
  const bursts: Partial<Record<SnakeEvent['type'], string>> = {
    eat: colors.food,
    bonus: colors.bonus,
    poison: colors.danger,
    wall: colors.wall,
    crash: colors.player,
  };
  const color = bursts[event.type];
  if (color) effects.burst(x, y, color);
  if (event.points)
    effects.popup(event.points > 0 ? event.points : `−${-event.points}`, x, y - size / 2);
  if (event.type === 'crash' || event.type === 'poison') effects.shake();
}
