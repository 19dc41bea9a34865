/** Next.js calls this once, as the server starts. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const { noteSocketAddresses } = await import('./lib/client-address');
    noteSocketAddresses();
  }
}
