import { distanceBuckets } from '../graph/encoder-inputs.js';
import type { Feed } from '../graph/graph-session.js';

/** Added to a logit to take it out of a softmax. */
export const MASKED = -1e4;

/**
 * For attention, packs texts of these lengths into rows as long as the longest, with a mask that keeps each text to
 * itself. A spare cell holds a copy of token 0 that attends only to itself, and is never read back.
 */
export function packTexts(lengths: readonly number[]): Record<string, Feed> {
  const rowLength = Math.max(...lengths);
  const { firstCells, rows } = placeLongestFirst(lengths, rowLength);
  const tokenAtCell = new Int32Array(rows * rowLength);
  const cellOfToken: number[] = [];
  const mask = new Float32Array(tokenAtCell.length * rowLength).fill(MASKED);
  tokenAtCell.forEach((_, cell) => (mask[cell * rowLength + (cell % rowLength)] = 0));
  lengths.forEach((length, text) => {
    for (let cell = firstCells[text]; cell < firstCells[text] + length; cell++) {
      tokenAtCell[cell] = cellOfToken.push(cell) - 1;
      const firstKey = cell * rowLength + (firstCells[text] % rowLength);
      mask.fill(0, firstKey, firstKey + length);
    }
  });
  return {
    tokenAtCell: { shape: [rows, rowLength], values: tokenAtCell },
    cellOfToken: { shape: [cellOfToken.length], values: Int32Array.from(cellOfToken) },
    attentionMask: { shape: [rows, 1, rowLength, rowLength], values: mask },
    distanceBuckets: { shape: [1, rowLength, rowLength], values: distanceBuckets(rowLength) },
  };
}

function placeLongestFirst(lengths: readonly number[], rowLength: number): { firstCells: number[]; rows: number } {
  const filled: number[] = [];
  const firstCells = new Array<number>(lengths.length);
  for (const text of [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a])) {
    let row = filled.findIndex((cells) => cells + lengths[text] <= rowLength);
    if (row < 0) row = filled.push(0) - 1;
    firstCells[text] = row * rowLength + filled[row];
    filled[row] += lengths[text];
  }
  return { firstCells, rows: filled.length };
}
