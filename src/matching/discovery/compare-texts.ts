import type { Steps } from '../../domain/steps.js';
import { sigmoid } from '../head/logistic.js';
import { addScaled, COPY } from '../vector-algebra.js';
import { type Matrix, meanOf, meansOf } from './matrix.js';
import { mapInSteps } from './map-in-steps.js';

/** Times the root of the sample's size. */
const NEIGHBOURS_PER_ROOT = 0.75;
/** At this cosine, a neighbour has half of its full weight. Smoothing raises all cosines, so the second pass asks for more. */
const NEIGHBOUR_COSINES = { first: 0.35, second: 0.6 };
/** Together, a text's neighbours weigh at most as much as it does, and one alone at most this. */
const MAX_NEIGHBOUR_WEIGHT = 0.2;

/** How texts resemble each other, by row. The first `sampleSize` are the side's sample, and only they are neighbours. */
export interface Similarities {
  readonly sampleSize: number;
  /** The mean cosine within the sample. A text that is no nearer than this to a key point does not match it. */
  readonly background: number;
  readonly cosines: Matrix;
  /** Of each text as it is, with each text moved toward its neighbours. The matcher's choice follows these closely. */
  readonly pulls: Matrix;
  /** With both texts moved toward their neighbours, which tells better than the cosine whether they make one point. */
  readonly smoothed: Matrix;
  /** Of the sample alone, smoothed once more, which tells best whether a person would put two texts in one group. */
  readonly clustered: Matrix;
  /** Each text's mean cosine with the sample, less the background. A vague text has much. */
  readonly centralities: readonly number[];
}

interface Term {
  readonly row: number;
  readonly weight: number;
}

/** Takes quadratic time. */
export function* compareTexts(cosines: Matrix, sampleSize: number): Steps<Similarities> {
  const means = yield* meansOf(cosines, sampleSize);
  const background = meanOf(means.slice(0, sampleSize));
  // Copies as neighbours would make each repeated sentence look like a point of its own.
  const firstCopies = yield* mapInSteps(cosines.slice(0, sampleSize), (row) =>
    row.findIndex((cosine) => cosine >= COPY),
  );
  const distinct = [...new Set(firstCopies)].filter((row) => row >= 0);
  const { pulls, smoothed } = yield* smooth(cosines, distinct, NEIGHBOUR_COSINES.first);
  const ofSample = smoothed.slice(0, sampleSize).map((row) => row.subarray(0, sampleSize));
  const clustered = (yield* smooth(ofSample, distinct, NEIGHBOUR_COSINES.second)).smoothed;
  return {
    sampleSize,
    background,
    cosines,
    pulls,
    smoothed,
    clustered,
    centralities: means.map((own) => own - background),
  };
}

/** Moves each text toward its nearest among the `distinct` rows. */
function* smooth(
  cosines: Matrix,
  distinct: readonly number[],
  neighbourCosine: number,
): Steps<Pick<Similarities, 'pulls' | 'smoothed'>> {
  const count = Math.round(NEIGHBOURS_PER_ROOT * Math.sqrt(distinct.length));
  const blends = yield* mapInSteps(cosines, (row, own) =>
    blend(cosines, own, nearest(row, distinct, count), neighbourCosine),
  );
  const blendRows = (matrix: Matrix): Steps<Matrix> =>
    mapInSteps(blends, (terms) =>
      terms.reduce<Float32Array>(
        (sum, { row, weight }) => addScaled(sum, matrix[row], weight),
        new Float32Array(matrix.length),
      ),
    );
  const blended = yield* blendRows(cosines);
  const pulls = yield* mapInSteps(blended, (row, own) => row.map((_, other) => blended[other][own]));
  return { pulls, smoothed: yield* blendRows(pulls) };
}

function nearest(cosines: Float32Array, rows: readonly number[], count: number): number[] {
  const others = rows.filter((row) => cosines[row] < COPY);
  const least =
    Float32Array.from(others, (row) => cosines[row])
      .sort()
      .at(-count) ?? -Infinity;
  return others
    .filter((row) => cosines[row] >= least)
    .sort((a, b) => cosines[b] - cosines[a])
    .slice(0, count);
}

/** The weights by which the vectors of a text and its neighbours add up to a unit vector. */
function blend(cosines: Matrix, own: number, neighbours: readonly number[], neighbourCosine: number): Term[] {
  const full = Math.min(MAX_NEIGHBOUR_WEIGHT, 1 / neighbours.length);
  const terms = [
    { row: own, weight: 1 },
    ...neighbours.map((row) => ({ row, weight: full * sigmoid(10 * (cosines[own][row] - neighbourCosine)) })),
  ];
  let squared = 0;
  for (const a of terms) for (const b of terms) squared += a.weight * b.weight * cosines[a.row][b.row];
  return terms.map(({ row, weight }) => ({ row, weight: squared > 0 ? weight / Math.sqrt(squared) : 0 }));
}
