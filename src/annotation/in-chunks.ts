import type { Steps } from '../domain/steps.js';

/** About a millisecond of work on typed arrays. */
export const OPERATIONS_PER_STEP = 200_000;

/** Calls `work` on consecutive ranges of 0 up to `count`, pausing after each. `operations` estimates the whole job. */
export function* inChunks(count: number, operations: number, work: (from: number, to: number) => void): Steps<void> {
  const size = Math.ceil(count / Math.max(1, operations / OPERATIONS_PER_STEP));
  for (let from = 0; from < count; from += size) {
    work(from, Math.min(from + size, count));
    yield;
  }
}
