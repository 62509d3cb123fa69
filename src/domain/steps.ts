/** A long computation that pauses at each `yield`, so that its caller can let other work run in between. */
export type Steps<T> = Generator<void, T, void>;

const SLICE_MILLISECONDS = 5;
const ITEMS_PER_STEP = 512;
const SORTED_PER_STEP = 4096;

export function runAtOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Runs one computation until it ends or the deadline passes, and returns whether it has ended. */
type Advance = (deadline: number) => boolean;

const waiting: Advance[] = [];
/** Until when new computations may run in this turn of the event loop. Null if none has yet. */
let newcomersDeadline: number | null = null;

/**
 * Runs the steps without holding the event loop for much more than one step, or a few milliseconds. All computations
 * share that time, so a thousand short ones hold it no longer than one long one.
 */
export function runInSlices<T>(steps: Steps<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const advance: Advance = (deadline) => {
      try {
        while (performance.now() < deadline) {
          const step = steps.next();
          if (!step.done) continue;
          resolve(step.value);
          return true;
        }
        return false;
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)));
        return true;
      }
    };
    if (newcomersDeadline === null) {
      newcomersDeadline = performance.now() + SLICE_MILLISECONDS;
      setImmediate(() => (newcomersDeadline = null));
    }
    if (!advance(newcomersDeadline) && waiting.push(advance) === 1) setImmediate(takeTurns);
  });
}

function takeTurns(): void {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  while (waiting.length > 0 && performance.now() < deadline) {
    if (!waiting[0](deadline)) waiting.push(waiting[0]);
    waiting.shift();
  }
  if (waiting.length > 0) setImmediate(takeTurns);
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

/** For work of a few microseconds an item. */
export function* forEachInSteps<Item>(items: ArrayLike<Item>, visit: (item: Item, index: number) => void): Steps<void> {
  for (let index = 0; index < items.length; index++) {
    visit(items[index], index);
    if (index % ITEMS_PER_STEP === ITEMS_PER_STEP - 1) yield;
  }
}

export function* mapInSteps<Item, T>(items: ArrayLike<Item>, convert: (item: Item, index: number) => T): Steps<T[]> {
  const results: T[] = [];
  yield* forEachInSteps(items, (item, index) => results.push(convert(item, index)));
  return results;
}

/** The same as `toSorted`: a copy, in which equal items keep their order. */
export function* sortInSteps<T>(items: readonly T[], compare: (a: T, b: T) => number): Steps<T[]> {
  if (items.length <= SORTED_PER_STEP) return items.toSorted(compare);
  const left = yield* sortInSteps(items.slice(0, items.length >> 1), compare);
  yield;
  const right = yield* sortInSteps(items.slice(items.length >> 1), compare);
  if (!(compare(left.at(-1)!, right[0]) > 0)) return left.concat(right);
  let [inLeft, inRight] = [0, 0];
  return yield* mapInSteps(items, () =>
    inLeft === left.length || (inRight < right.length && compare(left[inLeft], right[inRight]) > 0)
      ? right[inRight++]
      : left[inLeft++],
  );
}

/** Work in one piece that waits its turn, so that a thousand such pieces do not hold the event loop together. */
export function runInTurn<T>(work: () => T): Promise<T> {
  return runInSlices(mapInSteps([work], (one) => one())).then(([result]) => result);
}
