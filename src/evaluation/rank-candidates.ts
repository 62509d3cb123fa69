import { PAIR } from '../domain/labels.js';
import type { Policy } from '../domain/matching.js';
import { bestTwoPairs, NO_PAIR } from './best-two-pairs.js';
import { labeledArguments, type LabeledSide } from './labeled-side.js';

/** A decided pair that the policy selects if the thresholds are low enough. */
export interface Candidate {
  score: number;
  positive: boolean;
  /** For a second-best pair, its argument's best score, which must reach the upper threshold. */
  gate: number | null;
}

/** The candidates, best first, and the number of positive pairs, candidates or not. */
export function rankCandidates(
  sides: readonly LabeledSide[],
  policy: Policy,
): { candidates: Candidate[]; positives: number } {
  return {
    candidates: sides.flatMap((side) => findCandidates(side, policy)).sort((a, b) => b.score - a.score),
    positives: sides.reduce((sum, side) => sum + countPositives(side), 0),
  };
}

function countPositives({ labels, labeled }: LabeledSide): number {
  const isPositive = (label: number, pair: number): boolean =>
    label === PAIR.match && labeled[Math.floor(pair / labels.keyPointCount)] !== 0;
  return labels.pairs.filter(isPositive).length;
}

function findCandidates(side: LabeledSide, policy: Policy): Candidate[] {
  const { keyPointCount, scores } = side.scores;
  const candidates: Candidate[] = [];
  const add = (pair: number, gate: number | null): void => {
    if (pair === NO_PAIR || Number.isNaN(scores[pair]) || side.labels.pairs[pair] === PAIR.undecided) return;
    candidates.push({ score: scores[pair], positive: side.labels.pairs[pair] === PAIR.match, gate });
  };
  for (const argument of labeledArguments(side)) {
    if (policy === 'THRESHOLD') {
      for (let keyPoint = 0; keyPoint < keyPointCount; keyPoint++) add(argument * keyPointCount + keyPoint, null);
    } else {
      const [best, second] = bestTwoPairs(side.scores, argument);
      add(best, null);
      if (policy === 'DUAL_THRESHOLD') add(second, scores[best]);
    }
  }
  return candidates;
}
