import { PAIR } from '../domain/labels.js';
import { eachOf, forEachInSteps, sortInSteps, type Steps } from '../domain/steps.js';
import { bestTwoPairs, NO_PAIR } from './best-two-pairs.js';
import { labeledArguments, type LabeledSide } from './labeled-side.js';

/** Arguments' best pairs, from the highest score down. */
interface Ranked {
  scores: number[];
  labels: number[];
}

/**
 * The mAP of the 2021 Key Point Analysis shared task, by its corrected scorer. Strict counts undecided pairs wrong,
 * and relaxed counts them right. Null when no side has a key point and two labelled arguments.
 */
export function* meanAveragePrecision(sides: readonly LabeledSide[]): Steps<{
  strictMap: number | null;
  relaxedMap: number | null;
}> {
  const halves = (yield* eachOf(sides, betterHalf)).filter(({ scores }) => scores.length > 0);
  const mean = (isRight: (label: number) => boolean): number | null =>
    halves.length === 0 ? null : halves.reduce((sum, half) => sum + averagePrecision(half, isRight), 0) / halves.length;
  return { strictMap: mean((label) => label === PAIR.match), relaxedMap: mean((label) => label !== PAIR.noMatch) };
}

/** The top half of the arguments' best pairs. A tie keeps the earlier argument; an unscored one is last, and wrong. */
function* betterHalf(side: LabeledSide): Steps<Ranked> {
  const positions = side.scores.keyPointCount === 0 ? [] : labeledArguments(side);
  const [scores, labels] = [new Float64Array(side.labeled.length), new Uint8Array(side.labeled.length)];
  yield* forEachInSteps(positions, (argument) => {
    const [best] = bestTwoPairs(side.scores, argument);
    scores[argument] = best === NO_PAIR ? -Infinity : side.scores.scores[best];
    labels[argument] = best === NO_PAIR ? PAIR.noMatch : side.labels.pairs[best];
  });
  const half = (yield* sortInSteps(positions, (a, b) => scores[b] - scores[a] || 0)).slice(0, positions.length >> 1);
  return { scores: half.map((argument) => scores[argument]), labels: half.map((argument) => labels[argument]) };
}

/** scikit-learn's average precision, in which equal scores form one step, times the share of right pairs. */
function averagePrecision({ scores, labels }: Ranked, isRight: (label: number) => boolean): number {
  let sum = 0;
  let hits = 0;
  let hitsBeforeStep = 0;
  labels.forEach((label, place) => {
    if (isRight(label)) hits++;
    if (scores[place + 1] === scores[place]) return;
    sum += ((hits - hitsBeforeStep) * hits) / (place + 1);
    hitsBeforeStep = hits;
  });
  return sum / labels.length;
}
