/**
 * Wraps `work` so that each call cancels the one before. A cancelled call resolves to undefined, and so does the one
 * under way when `cancel` is called.
 */
export function latest<Args extends unknown[], Result>(
  work: (signal: AbortSignal, ...args: Args) => Promise<Result>
): ((...args: Args) => Promise<Result | undefined>) & {cancel(): void} {
  let controller: AbortController | undefined;
  async function run(...args: Args) {
    controller?.abort();
    const {signal} = (controller = new AbortController());
    try {
      const result = await work(signal, ...args);
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
  return Object.assign(run, {cancel: () => controller?.abort()});
}

/** Wraps `work` for a slider: calls that come while it runs make one more run, so the picture follows the hand. */
export function following(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let wanted = false;
  async function drain() {
    while (wanted) {
      wanted = false;
      await work();
    }
  }
  return () => {
    wanted = true;
    return (running ??= drain().finally(() => (running = undefined)));
  };
}
