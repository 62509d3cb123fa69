/** A long computation that pauses at each `yield`, so that its caller can let other work run in between. */
export type Steps<T> = Generator<void, T, void>;

const SLICE_MILLISECONDS = 10;

export function runAtOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Runs the steps without holding the event loop for much more than one step, or a few milliseconds. */
export async function runInSlices<T>(steps: Steps<T>): Promise<T> {
  let deadline = performance.now() + SLICE_MILLISECONDS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() >= deadline) {
      await new Promise((resolve) => setImmediate(resolve));
      deadline = performance.now() + SLICE_MILLISECONDS;
    }
  }
}

/** The same computation for each item, one after the other. */
export function* eachOf<Item, T>(items: readonly Item[], compute: (item: Item) => Steps<T>): Steps<T[]> {
  const results: T[] = [];
  for (const item of items) {
    results.push(yield* compute(item));
    yield;
  }
  return results;
}
