/** Starts some work on first use and shares its result. After a failure, the next use starts it again. */
export function once<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let result: Promise<Value> | undefined;
  return () =>
    (result ??= work().catch((error) => {
      result = undefined;
      throw error;
    }));
}
