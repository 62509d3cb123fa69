import { type SideSummary, summarize } from '../../annotation/summary/summarize.js';
import type { PairScores } from '../../domain/matching.js';
import { runInSlices } from '../../domain/steps.js';
import { rankKeyPoints } from '../../evaluation/rank-key-points.js';
import { selectPairs } from '../../evaluation/select-pairs.js';
import { type Summary, toSummary } from '../analysis/summary.js';
import type { ArgumentNode, KeyPointNode, SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { cutTexts } from './cut-texts.js';
import type { Matcher } from './matcher.js';
import { sideScores, textsVersion } from './side-scores.js';

export interface SidePrediction {
  scores: PairScores;
  /** 1 for each pair that the matcher selects. */
  selected: Uint8Array;
  summary: SideSummary;
}

export interface ScoredKeyPoint {
  keyPoint: KeyPointNode;
  score: number;
  selected: boolean;
  /** Asked for only if wanted, since it may need the model's tokenizer. */
  isCut(): Promise<boolean>;
}

export function sidePrediction(
  reading: Reading,
  side: SideNode,
  { model, selection, key }: Matcher,
): Promise<SidePrediction> {
  const slot = `selection:${side.id}:${key}`;
  return reading.once(slot, async () => {
    const scores = await sideScores(reading, side, model);
    const selecting = await reading.cached({ slot, version: textsVersion(side) }, async () => {
      const selected = selectPairs(scores, selection);
      const everyArgument = new Uint8Array(scores.argumentCount).fill(1);
      const summary = await runInSlices(summarize(selected, everyArgument, scores.keyPointCount));
      return { selected, summary, byteSize: selected.byteLength + summary.byteSize };
    });
    return { scores, ...selecting };
  });
}

export async function predictedSummary(reading: Reading, side: SideNode, matcher: Matcher): Promise<Summary> {
  const { scores, selected, summary } = await sidePrediction(reading, side, matcher);
  return toSummary(side, summary, {
    name: matcher.key,
    isInBase: () => true,
    isMatch: (pair) => selected[pair] === 1,
    scores: scores.scores,
    model: matcher.model,
  });
}

/** Every key point of the argument's side that has a score, best first. */
export async function argumentMatches(
  reading: Reading,
  { side, position }: ArgumentNode,
  matcher: Matcher,
): Promise<ScoredKeyPoint[]> {
  const { scores, selected } = await sidePrediction(reading, side, matcher);
  return rankedScores(scores, selected, position).map(({ index, ...scored }) => ({
    ...scored,
    keyPoint: side.keyPoints[index],
    isCut: () => cutTexts(reading, side, matcher.model).then((cut) => cut.arguments[position] || cut.keyPoints[index]),
  }));
}

export function rankedScores(
  scores: PairScores,
  selected: Uint8Array,
  argument: number,
): { index: number; score: number; selected: boolean }[] {
  const start = argument * scores.keyPointCount;
  return rankKeyPoints(scores, argument)
    .map((index) => ({ index, score: scores.scores[start + index], selected: selected[start + index] === 1 }))
    .filter(({ score }) => !Number.isNaN(score));
}
