/** A list of numbers, all 0 at first, that knows which of its prefixes has the largest sum. A segment tree. */
export class BestPrefixTree {
  private readonly leaves: number;
  private readonly sums: Float64Array;
  private readonly bestSums: Float64Array;
  private readonly bestLengths: Uint32Array;

  constructor(length: number) {
    this.leaves = 2 ** Math.ceil(Math.log2(Math.max(length, 1)));
    this.sums = new Float64Array(2 * this.leaves);
    this.bestSums = new Float64Array(2 * this.leaves);
    this.bestLengths = new Uint32Array(2 * this.leaves);
  }

  /** The shortest prefix with the largest sum. It may be empty. */
  get best(): { sum: number; length: number } {
    return { sum: this.bestSums[1], length: this.bestLengths[1] };
  }

  /** Takes logarithmic time. */
  add(position: number, amount: number): void {
    const { sums, bestSums, bestLengths } = this;
    const leaf = this.leaves + position;
    sums[leaf] += amount;
    bestSums[leaf] = Math.max(sums[leaf], 0);
    bestLengths[leaf] = Number(sums[leaf] > 0);
    for (let node = leaf >> 1, leftLength = 1; node > 0; node >>= 1, leftLength *= 2) {
      const left = 2 * node;
      const right = left + 1;
      const crossingSum = sums[left] + bestSums[right];
      sums[node] = sums[left] + sums[right];
      bestSums[node] = Math.max(crossingSum, bestSums[left]);
      bestLengths[node] = crossingSum > bestSums[left] ? leftLength + bestLengths[right] : bestLengths[left];
    }
  }
}
