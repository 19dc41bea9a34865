const PATIENCE_MS = 30_000;

/** Resolves just after the next frame has been painted. */
export const afterFrame = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    }),
  );

/** Resolves after the first painted frame for which a condition holds. */
export async function frameWhere(condition, what) {
  const deadline = performance.now() + PATIENCE_MS;
  do {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await afterFrame();
  } while (!condition());
}
