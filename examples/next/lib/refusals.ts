import type { RefusalCode } from 'react-pocket-arcade/contest';
import type { Refusal } from './challenge';
import { NAME_RULE } from './name';

const UNCHECKED = 'This run could not be checked. Reload the page and play again.';

/** What a player is told. The contest's own reasons are written for the organiser. */
const REASONS = {
  'invalid-ticket': UNCHECKED,
  'invalid-replay': UNCHECKED,
  'wrong-game': UNCHECKED,
  'wrong-result': UNCHECKED,
  unfinished: 'This run was not played to its end.',
  'too-early': 'This run is longer than the time since you pressed Play.',
  'too-late': 'This run was paused or offline for too long to count.',
  'too-fast': 'This run has more moves than a person can make.',
  'ticket-used': 'This game already has a run on the board.',
  copy: 'The very same run is already on the board.',
  'not-stored': 'This run is not on the board.',
  'bad-name': NAME_RULE,
  'bad-request': 'The request is not JSON.',
  'too-large': 'This run is too large to save.',
  'too-many': 'Too many tries. Wait a minute.',
} satisfies Record<RefusalCode, string> & Record<string, string>;

export const refuse = (code: keyof typeof REASONS): Refusal => ({
  ok: false,
  code,
  reason: REASONS[code],
});
