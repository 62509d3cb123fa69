import type { Steps } from '../../domain/steps.js';
import { margins } from '../head/rivalry.js';
import type { Opinions } from './gather-opinions.js';

export const OPINION_FEATURE_COUNT = 5;
/** Stands for the rivals that the cross-encoder did not read. */
const UNREAD_LOGIT = -3;
/** So many imagined pairs on which the stages agree steady a key point's lean. */
const IMAGINED_PAIRS = 5;

/** How much more than the first stage the cross-encoder likes a key point, whatever the argument. */
export interface Lean {
  readonly mean: number;
  /** From 1, when no pair shows the lean, down toward 0. */
  readonly doubt: number;
}

/** For each key point, over the pairs of these arguments. */
export function* measureLeans(opinions: Opinions, argumentsOfSide: Iterable<number>): Steps<Lean[]> {
  const tallies = Array.from({ length: opinions.probabilities.keyPointCount }, () => ({
    sum: 0,
    pairs: IMAGINED_PAIRS,
  }));
  for (const argument of argumentsOfSide) {
    for (const { keyPoint, first, second } of readPairsOf(opinions, argument)) {
      tallies[keyPoint].sum += second - first;
      tallies[keyPoint].pairs++;
    }
    yield;
  }
  return tallies.map(({ sum, pairs }) => ({ mean: sum / pairs, doubt: IMAGINED_PAIRS / pairs }));
}

/** The features of those of an argument's pairs that the cross-encoder read. The first is the first stage's logit. */
export function opinionFeatures(
  opinions: Opinions,
  leans: readonly Lean[],
  argument: number,
): { pair: number; features: number[] }[] {
  const read = readPairsOf(opinions, argument);
  const leads = margins(
    read.map(({ second }) => second),
    UNREAD_LOGIT,
  );
  return read.map(({ pair, keyPoint, first, second }, index) => ({
    pair,
    features: [first, second, leads[index], leans[keyPoint].mean, leans[keyPoint].doubt * (second - first)],
  }));
}

/** With each stage's logit. */
function readPairsOf(
  { probabilities: { keyPointCount, scores }, logits }: Opinions,
  argument: number,
): { pair: number; keyPoint: number; first: number; second: number }[] {
  const read = [];
  for (let keyPoint = 0, pair = argument * keyPointCount; keyPoint < keyPointCount; keyPoint++, pair++) {
    if (Number.isNaN(logits[pair])) continue;
    read.push({ pair, keyPoint, first: Math.log(scores[pair] / (1 - scores[pair])), second: logits[pair] });
  }
  return read;
}
