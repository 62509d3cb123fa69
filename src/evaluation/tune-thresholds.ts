import { KpgraphError } from '../domain/errors.js';
import { PAIR } from '../domain/labels.js';
import type { Policy, Selection } from '../domain/matching.js';
import { BestPrefixTree } from './best-prefix-tree.js';
import { bestTwoPairs, NO_PAIR } from './best-two-pairs.js';
import { labeledArguments, type LabeledSide } from './labeled-side.js';

/** A decided pair that the policy selects if the thresholds are low enough. */
interface Candidate {
  score: number;
  positive: boolean;
  /** For a second-best pair, its argument's best score, which must reach the upper threshold. */
  gate: number | null;
}

/** A choice of thresholds: how many of the candidates, and of the distinct gates, reach them. */
interface Cut {
  candidates: number;
  gates: number;
}

/** Kept as a fraction of integers, so that comparisons are exact. */
interface F1 {
  numerator: number;
  denominator: number;
}

/**
 * The thresholds that maximise F1 over the sides' decided pairs. Each lies midway between the two scores that it
 * separates, so that rounding noise in the scores does not change what is selected.
 */
export function tuneThresholds(sides: readonly LabeledSide[], policy: Policy): { selection: Selection; f1: number } {
  const positives = sides.reduce((sum, side) => sum + countPositives(side), 0);
  const candidates = sides.flatMap((side) => findCandidates(side, policy)).sort((a, b) => b.score - a.score);
  if (positives === 0 || candidates.length === 0) {
    throw new KpgraphError(
      'NOTHING_TO_EVALUATE',
      'Thresholds cannot be tuned without scored pairs and at least one labelled match. Add labels or other topics.',
    );
  }
  const gates = [...new Set(candidates.flatMap(({ gate }) => gate ?? []))].sort((a, b) => b - a);
  const gateRanks = new Map(gates.map((gate, rank) => [gate, rank]));
  const measure = (cut: Cut): F1 => {
    const selected = candidates
      .slice(0, cut.candidates)
      .filter(({ gate }) => gate === null || gateRanks.get(gate)! < cut.gates);
    return { numerator: 2 * selected.filter((pair) => pair.positive).length, denominator: selected.length + positives };
  };

  // Dinkelbach's method: a ratio is maximised by a few rounds of maximising a sum.
  let cut: Cut = { candidates: candidates.length, gates: gates.length };
  let f1 = measure(cut);
  while (policy !== 'BEST_MATCH') {
    const nextCut = findGreatestGain(candidates, gateRanks, f1);
    const next = measure(nextCut);
    if (next.numerator * f1.denominator <= f1.numerator * next.denominator) break;
    [cut, f1] = [nextCut, next];
  }

  const scores = candidates.map(({ score }) => score);
  const threshold = separate(scores, cut.candidates);
  const upperThreshold = Math.max(threshold, separate(gates.length > 0 ? gates : scores, cut.gates));
  return {
    selection: {
      policy,
      threshold: policy === 'BEST_MATCH' ? null : threshold,
      upperThreshold: policy === 'DUAL_THRESHOLD' ? upperThreshold : null,
    },
    f1: f1.numerator / f1.denominator,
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

/** The cut that maximises 2 TP - F1 * selected, found by lowering the threshold through the sorted candidates. */
function findGreatestGain(candidates: readonly Candidate[], gateRanks: ReadonlyMap<number, number>, f1: F1): Cut {
  const gatedGains = new BestPrefixTree(gateRanks.size);
  let ungatedGain = 0;
  let greatestGain = 0;
  let cut: Cut = { candidates: 0, gates: 0 };
  candidates.forEach(({ score, positive, gate }, place) => {
    const gain = (positive ? 2 * f1.denominator : 0) - f1.numerator;
    if (gate === null) ungatedGain += gain;
    else gatedGains.add(gateRanks.get(gate)!, gain);
    if (candidates[place + 1]?.score === score) return;
    const { sum, length } = gatedGains.best;
    if (ungatedGain + sum <= greatestGain) return;
    greatestGain = ungatedGain + sum;
    cut = { candidates: place + 1, gates: length };
  });
  return cut;
}

/** A threshold that exactly the first `count` of the values reach. */
function separate(descending: readonly number[], count: number): number {
  if (count === 0) return descending[0] + 1e-6 * Math.max(1, Math.abs(descending[0]));
  const lowestKept = descending[count - 1];
  if (count === descending.length) return lowestKept;
  const middle = (lowestKept + descending[count]) / 2;
  return middle > descending[count] ? middle : lowestKept;
}
