/** Holm's step-down adjustment (1979), in the order given. It holds the chance of any false finding, however the tests depend. */
export function holmAdjust(pValues: readonly number[]): number[] {
  const adjusted = new Array<number>(pValues.length);
  let floor = 0;
  [...pValues.keys()]
    .sort((a, b) => pValues[a] - pValues[b])
    .forEach((index, rank) => {
      floor = Math.max(floor, Math.min(1, (pValues.length - rank) * pValues[index]));
      adjusted[index] = floor;
    });
  return adjusted;
}
