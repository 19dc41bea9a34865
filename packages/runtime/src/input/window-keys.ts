import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { during } from '../store/during';
import { isLive } from '../store/selectors';
import type { Environment } from '../store/state';
import { BUTTONS, FIELDS, isInControl, WIDGETS } from './elements';

/** The games with `keyTarget="window"`, the one that was played last first. */
const queue: { state: { environment: Environment } }[] = [];

/** Whether a game gets the keys that are pressed outside it. Only one on show in each document does. */
export function hearsWindow<T extends GameTypes>(session: Session<T>, root: Element): boolean {
  const served = queue.find(
    ({ state: { environment } }) =>
      environment.root?.ownerDocument === root.ownerDocument && !environment.isAway,
  );
  return served === session;
}

/** Puts a game in the queue, and has it `leave` when something else that takes keys gets the focus. */
export function queueForWindowKeys<T extends GameTypes>(
  session: Session<T>,
  root: Element,
  leave: () => void,
): Cleanup {
  const remove = (): void => void queue.splice(queue.indexOf(session), 1);
  queue.push(session);
  return all(
    during(session.store, isLive, () => {
      remove();
      queue.unshift(session);
    }),
    listen(root.ownerDocument, 'focusin', (event) => {
      const path = event.composedPath();
      if (!path.includes(root) && isInControl(path[0] as Element, root, FIELDS, BUTTONS, WIDGETS))
        leave();
    }),
    remove,
  );
}
