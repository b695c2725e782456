import pLimit from "p-limit";

/**
 * Works through the items, one to a core. The first failure stops the rest, and is thrown only when they have all
 * ended, so that the caller can clear up with nothing still writing.
 */
export async function onAllCores<Item, Result>(
  items: readonly Item[],
  work: (item: Item, signal: AbortSignal, index: number) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result[]> {
  const failure = new AbortController();
  const stop = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
  const results: Result[] = [];
  await pLimit(navigator.hardwareConcurrency).map(items, async (item, index) => {
    if (stop.aborted) return;
    try {
      results[index] = await work(item, stop, index);
    } catch (error) {
      failure.abort(error);
    }
  });
  stop.throwIfAborted();
  return results;
}
