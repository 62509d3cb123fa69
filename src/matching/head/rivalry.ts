// How each of an argument's values, one for each key point, compares with the others.

export const LOWEST_COSINE = -1;

/** Over the best other value, or over `floor` if that is higher. */
export function margins(values: readonly number[], floor: number): number[] {
  let [best, second] = [floor, floor];
  for (const value of values) [best, second] = [Math.max(best, value), Math.max(second, Math.min(best, value))];
  return values.map((value) => value - (value === best ? second : best));
}

export function softmax(values: readonly number[], sharpness: number): number[] {
  const best = Math.max(...values);
  const odds = values.map((value) => Math.exp(sharpness * (value - best)));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}
