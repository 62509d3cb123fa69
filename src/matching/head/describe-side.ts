import type { SideTexts } from '../../domain/matching.js';
import type { Steps } from '../../domain/steps.js';
import { mixedColumns } from '../mixed/mixed-features.js';
import type { Vectors } from '../scorers/vector-scorer.js';
import type { Coefficients } from './logistic.js';
import { pairColumns } from './pair-features.js';
import { buildContext, place } from './side-context.js';

/** For each key point, the features of its pair with an argument. */
export type DescribePairs = (text: string, vector: Float32Array) => number[][];

/** The side's arguments become the peers, so they must be few. There may be none. */
export function* describeSide(side: SideTexts, vectors: Vectors, polarity: Coefficients): Steps<DescribePairs> {
  const context = yield* buildContext(side, vectors);
  const moreColumns = side.isMixed && mixedColumns(context, polarity);
  return (text, vector) => {
    const placing = place(context, text, vector);
    const columns = [...pairColumns(context, placing), ...(moreColumns ? moreColumns(placing) : [])];
    return side.keyPoints.map((_, keyPoint) => columns.map((column) => column[keyPoint]));
  };
}
