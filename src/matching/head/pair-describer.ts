import type { SideTexts } from '../../domain/matching.js';
import { mixedColumns } from '../mixed/mixed-features.js';
import type { Coefficients } from './logistic.js';
import { pairColumns } from './pair-features.js';
import { place, type SideContext } from './side-context.js';

/** For each key point, the features of its pair with an argument. */
export type DescribePairs = (text: string, vector: Float32Array) => number[][];

export function pairDescriber(side: SideTexts, context: SideContext, polarity: Coefficients): DescribePairs {
  const moreColumns = side.isMixed && mixedColumns(context, polarity);
  return (text, vector) => {
    const placing = place(context, text, vector);
    const columns = [...pairColumns(context, placing), ...(moreColumns ? moreColumns(placing) : [])];
    return side.keyPoints.map((_, keyPoint) => columns.map((column) => column[keyPoint]));
  };
}
