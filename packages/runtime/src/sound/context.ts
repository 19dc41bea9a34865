let context: AudioContext | undefined;

/** The one audio context of the page, once a gesture has made it. */
export const getAudio = (): AudioContext | undefined => context;

/** Makes or wakes the audio context. Browsers allow that only inside a key press, click or touch release. */
export function unlockAudio(): void {
  if (!globalThis.AudioContext) return;
  context ??= new AudioContext();
  // It can stay pending for ever, so nothing waits for it.
  if (context.state !== 'running') context.resume().catch(() => {});
}
