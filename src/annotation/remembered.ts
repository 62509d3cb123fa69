import type { Steps } from '../domain/steps.js';

/** Keeps the result for an immutable input as long as that input lives. */
export function remembered<Input extends object, Result extends object>(
  compute: (input: Input) => Steps<Result>,
): (input: Input) => Steps<Result> {
  const results = new WeakMap<Input, Result>();
  return function* (input) {
    let result = results.get(input);
    if (!result) results.set(input, (result = yield* compute(input)));
    return result;
  };
}
