import { PAIR } from '../../domain/labels.js';
import { runAtOnce } from '../../domain/steps.js';
import { labeledArguments } from '../../evaluation/labeled-side.js';
import { fitLogistic } from '../head/fit-logistic.js';
import type { Coefficients } from '../head/logistic.js';
import { type TrainingSide } from '../training/training-side.js';
import type { Opinions } from './gather-opinions.js';
import { type Lean, measureLeans, OPINION_FEATURE_COUNT, opinionFeatures } from './opinion-features.js';

const PENALTY = 4;
/** Leaves the first stage's logit, the first feature, as it is. */
const FIRST_STAGE_ONLY: Coefficients = Array.from({ length: 1 + OPINION_FEATURE_COUNT }, (_, index) =>
  Number(index === 1),
);

/** How to weigh the two stages' opinions of an uncertain pair. Each counts twice: in its side, and alone. */
export function fitCascade(
  sides: readonly TrainingSide[],
  opinions: readonly Opinions[],
  prior = FIRST_STAGE_ONLY,
): Coefficients {
  const examples = sides.flatMap((side, index) => {
    const leansOver = (peers: Iterable<number>): Lean[] => runAtOnce(measureLeans(opinions[index], peers));
    const ofWholeSide = leansOver(side.labeled.keys());
    return labeledArguments(side)
      .flatMap((argument) =>
        [ofWholeSide, leansOver([argument])].flatMap((leans) => opinionFeatures(opinions[index], leans, argument)),
      )
      .filter(({ pair }) => side.labels.pairs[pair] !== PAIR.undecided)
      .map(({ pair, features }) => ({ features, match: side.labels.pairs[pair] === PAIR.match }));
  });
  return fitLogistic(examples, prior, PENALTY);
}
