import { PAIR } from '../../src/domain/labels.js';
import type { PairScores } from '../../src/domain/matching.js';
import type { LabeledSide } from '../../src/evaluation/labeled-side.js';

export function makeScores(rows: number[][]): PairScores {
  return { argumentCount: rows.length, keyPointCount: rows[0]?.length ?? 0, scores: Float64Array.from(rows.flat()) };
}

/** A row's labels are "+" for a match, "-" for no match and "?" for undecided. */
export function makeSide(rows: [scores: number[], labels: string, labeled?: boolean][]): LabeledSide {
  const scores = makeScores(rows.map(([row]) => row));
  const marks = rows.flatMap(([, labels]) => [...labels]);
  const pairs = Uint8Array.from(marks, (mark) => ({ '+': PAIR.match, '-': PAIR.noMatch })[mark] ?? PAIR.undecided);
  return {
    scores,
    labels: { argumentCount: scores.argumentCount, keyPointCount: scores.keyPointCount, pairs },
    labeled: Uint8Array.from(rows, ([, , labeled = true]) => Number(labeled)),
  };
}
