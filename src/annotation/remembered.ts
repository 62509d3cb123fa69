import type { Steps } from '../domain/steps.js';

export interface Remembered<Input, Result> {
  (input: Input): Steps<Result>;
  each(inputs: readonly Input[]): Steps<Result[]>;
}

/** Keeps the result for an immutable input as long as that input lives. */
export function remembered<Input extends object, Result extends object>(
  compute: (input: Input) => Steps<Result>,
): Remembered<Input, Result> {
  const results = new WeakMap<Input, Result>();
  function* one(input: Input): Steps<Result> {
    let result = results.get(input);
    if (!result) results.set(input, (result = yield* compute(input)));
    return result;
  }
  function* each(inputs: readonly Input[]): Steps<Result[]> {
    const known = inputs.map((input) => results.get(input));
    for (let at = known.indexOf(undefined); at !== -1; at = known.indexOf(undefined, at)) {
      known[at] = yield* one(inputs[at]);
      yield;
    }
    return known as Result[];
  }
  return Object.assign(one, { each });
}
