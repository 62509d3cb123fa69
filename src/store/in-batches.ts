/** Consecutive items whose sizes add up to at most `limit`. A larger item is a batch of its own. */
export function* inBatches<T>(
  items: Iterable<T>,
  limit: number,
  sizeOf: (item: T) => number = () => 1,
): Generator<T[]> {
  let batch: T[] = [];
  let size = 0;
  for (const item of items) {
    const itemSize = sizeOf(item);
    if (batch.length > 0 && size + itemSize > limit) {
      yield batch;
      batch = [];
      size = 0;
    }
    batch.push(item);
    size += itemSize;
  }
  if (batch.length > 0) yield batch;
}
