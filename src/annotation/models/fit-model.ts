import type { Consolidation } from '../../domain/protocol.js';
import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import { OrderFreeSums } from '../order-free-sums.js';
import type { QualityControl, SideVotes } from '../quality/quality-control.js';
import { type AnnotatorModel, type Competence, type Evidence, type Expectations, logistic } from './annotator-model.js';
import { DawidSkene } from './dawid-skene.js';
import { type SideResponses, listResponses } from './list-responses.js';
import { Mace } from './mace.js';

export interface ModelFit {
  readonly method: Exclude<Consolidation, 'VOTES'>;
  readonly iterations: number;
  /** The last iteration moved no posterior by more than `TOLERANCE`. Otherwise `maxIterations` ended the fit. */
  readonly converged: boolean;
  /** The most that the last iteration moved a posterior. */
  readonly lastChange: number;
  /** One for each of the dataset's annotators. */
  readonly annotators: readonly Competence[];
}

const TOLERANCE = 1e-4;
/** Log ratios are rounded to multiples of one over this, so that a pair's sum is exact, and the same in any order. */
const LOG_RATIO_GRID = 2 ** 36;
const NO_COMPETENCE: Competence = { competence: null, sensitivity: null, specificity: null };

interface SideState extends SideResponses {
  readonly counts: SideVotes;
  readonly posteriors: Float64Array;
}

type Posterior = (side: SideState, pair: number) => number;

/** Expectation maximisation over all valid decisions. Gives each side's posteriors, NaN for a pair without any. */
export function* fitModel(
  quality: QualityControl,
  method: ModelFit['method'],
): Steps<{ fit: ModelFit; posteriors: Float64Array[] }> {
  const annotatorCount = quality.annotators.length;
  const model: AnnotatorModel = method === 'MACE' ? new Mace(annotatorCount) : new DawidSkene();
  const given = new Float64Array(2 * annotatorCount);
  const sides: SideState[] = [];
  for (const counts of quality.sides) {
    const { pairStart, responses } = yield* listResponses(counts);
    yield* inChunks(responses.length, responses.length, (from, to) => {
      for (let index = from; index < to; index++) given[responses[index]]++;
    });
    sides.push({ pairStart, responses, counts, posteriors: new Float64Array(counts.raters.length) });
  }

  let { expected, change } = yield* expect(sides, given, ({ counts }, pair) =>
    model.initialPosterior(counts.votes[pair], counts.raters[pair]),
  );
  let iterations = 0;
  let converged = given.every((count) => count === 0);
  while (!converged && iterations < quality.protocol.maxIterations) {
    ({ expected, change } = yield* expect(sides, given, posteriorFrom(model.maximize(expected))));
    iterations++;
    converged = change <= TOLERANCE;
  }

  const annotators = quality.annotators.map((_, annotator) =>
    given[2 * annotator] + given[2 * annotator + 1] > 0 ? model.competence(annotator, expected) : NO_COMPETENCE,
  );
  const fit = { method, iterations, converged, lastChange: change, annotators };
  return { fit, posteriors: sides.map((side) => side.posteriors) };
}

function posteriorFrom({ priorLogOdds, logRatios }: Evidence): Posterior {
  const rounded = logRatios.map((ratio) => Math.round(ratio * LOG_RATIO_GRID) / LOG_RATIO_GRID);
  return ({ pairStart, responses }, pair) => {
    let sum = 0;
    for (let index = pairStart[pair]; index < pairStart[pair + 1]; index++) sum += rounded[responses[index]];
    return logistic(priorLogOdds + sum);
  };
}

/** The E step: replaces every posterior, and sums what the new ones expect. */
function* expect(
  sides: readonly SideState[],
  given: Float64Array,
  posteriorOf: Posterior,
): Steps<{ expected: Expectations; change: number }> {
  const matches = new OrderFreeSums(given.length);
  const allMatches = new OrderFreeSums(1);
  let pairs = 0;
  let change = 0;
  for (const side of sides) {
    const { pairStart, responses, posteriors } = side;
    yield* inChunks(posteriors.length, 2 * responses.length + 4 * posteriors.length, (from, to) => {
      let largest = change;
      for (let pair = from; pair < to; pair++) {
        const end = pairStart[pair + 1];
        if (pairStart[pair] === end) {
          posteriors[pair] = NaN;
          continue;
        }
        const posterior = posteriorOf(side, pair);
        largest = Math.max(largest, Math.abs(posterior - posteriors[pair]));
        posteriors[pair] = posterior;
        pairs++;
        allMatches.add(0, posterior);
        for (let index = pairStart[pair]; index < end; index++) matches.add(responses[index], posterior);
      }
      change = largest;
    });
  }
  const onMatches = given.map((_, response) => matches.sum(response));
  const onNonMatches = given.map((count, response) => matches.remainder(response, count));
  return { expected: { prevalence: allMatches.sum(0) / pairs, given, onMatches, onNonMatches }, change };
}
