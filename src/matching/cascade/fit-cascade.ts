import { PAIR } from '../../domain/labels.js';
import { fitLogistic } from '../head/fit-logistic.js';
import type { Coefficients } from '../head/logistic.js';
import { labeledArgumentsOf, type TrainingSide } from '../training/training-side.js';
import { OPINION_FEATURE_COUNT, opinionFeatures, type Opinions } from './second-opinions.js';

const PENALTY = 10;
/** Leaves the first stage's logit, the first feature, as it is. */
const FIRST_STAGE_ONLY: Coefficients = Array.from({ length: 1 + OPINION_FEATURE_COUNT }, (_, index) =>
  Number(index === 1),
);

/** How to weigh the two stages' opinions of an uncertain pair. */
export function fitCascade(
  sides: readonly TrainingSide[],
  opinions: readonly Opinions[],
  prior = FIRST_STAGE_ONLY,
): Coefficients {
  const examples = sides.flatMap((side, index) =>
    labeledArgumentsOf(side)
      .flatMap((argument) => opinionFeatures(opinions[index], argument))
      .filter(({ pair }) => side.labels.pairs[pair] !== PAIR.undecided)
      .map(({ pair, features }) => ({ features, match: side.labels.pairs[pair] === PAIR.match })),
  );
  return fitLogistic(examples, prior, PENALTY);
}
