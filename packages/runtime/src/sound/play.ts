import type { GameTypes, Outcome } from '@arcade/engine/rules';
import { all, whenLoaded, type Cleanup } from '../cleanup';
import type { Tone } from '../definition';
import type { Session } from '../session';
import { getAudio } from './context';

/** A loud note's gain. Games are guests, so they are quiet. */
const FULL_GAIN = 0.22;
const ATTACK_SECONDS = 0.005;
/** More notes than this at once are only noise. */
const MAX_VOICES = 16;
/** Like notes that start closer together than this add up to one loud one, so only the first plays. */
const UNISON_SECONDS = 0.02;

const tune = (stepMs: number, ...pitches: number[]): Tone[] =>
  pitches.map((hz, index) => ({ hz, ms: stepMs * 1.8, delayMs: 150 + index * stepMs }));

const ENDINGS: Record<Outcome, Tone[]> = {
  won: tune(95, 523, 659, 784, 1047, 1319),
  lost: tune(150, 392, 311, 233),
  timeout: tune(130, 784, 587, 784),
  ended: tune(130, 587, 440),
};
const COUNT: Tone[] = [{ hz: 660, ms: 70, volume: 0.35 }];

const voices = new Set<{ hz: number; wave: string; start: number }>();
let listeners = 0;

function playTone({ hz, toHz, ms, delayMs = 0, wave = 'triangle', volume = 0.5 }: Tone): void {
  const audio = getAudio();
  // Notes given to a suspended context would all sound together when it wakes.
  if (audio?.state !== 'running' || voices.size >= MAX_VOICES) return;
  const start = audio.currentTime + delayMs / 1000;
  for (const other of voices)
    if (other.hz === hz && other.wave === wave && Math.abs(other.start - start) < UNISON_SECONDS)
      return;
  const voice = { hz, wave, start };
  const end = start + ms / 1000;
  const oscillator = audio.createOscillator();
  const envelope = audio.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(hz, start);
  if (toHz) oscillator.frequency.exponentialRampToValueAtTime(toHz, end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume * FULL_GAIN, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.onended = () => voices.delete(voice);
  voices.add(voice);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Sounds a game's events, its countdown and its ending. */
export function playSounds<T extends GameTypes>(session: Session<T>): Cleanup {
  const { loadSounds } = session.state.rules.definition;
  listeners++;
  return all(
    loadSounds &&
      whenLoaded(loadSounds(), (sounds) => {
        const playEvent = (event: T['event']): void => sounds(event)?.forEach(playTone);
        session.eventListeners.add(playEvent);
        return () => session.eventListeners.delete(playEvent);
      }),
    session.store.subscribe(({ phase }, last) => {
      if (phase.is === 'countdown' && phase !== last.phase) COUNT.forEach(playTone);
      if (phase.is === 'over' && last.phase.is !== 'over')
        ENDINGS[phase.result.outcome].forEach(playTone);
    }),
    () => {
      // A running context keeps the audio hardware awake.
      if (!--listeners)
        getAudio()
          ?.suspend()
          .catch(() => {});
    },
  );
}
