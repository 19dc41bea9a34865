import type { GameSettings } from 'react-pocket-arcade';
import type { GameTypes } from 'react-pocket-arcade/headless';

/** What the toolbar hands to a story that shows several games. */
export type Dress = Pick<GameSettings<GameTypes>, 'theme' | 'labels'>;
