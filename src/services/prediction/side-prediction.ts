import { type SideSummary, summarize } from '../../annotation/summary/summarize.js';
import { runInSlices, runInTurn } from '../../domain/steps.js';
import { selectPairs } from '../../evaluation/select-pairs.js';
import { type JoinedScores, joinParts, type Span, spanOf } from '../../matching/parts/join-parts.js';
import type { Parts } from '../../matching/parts/part-comments.js';
import { answersOf } from '../analysis/answers.js';
import { type Summary, toSummary } from '../analysis/summary.js';
import type { ArgumentNode, SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { reviewVersion, sideReview } from '../reviewing/side-review.js';
import type { Matcher } from './matcher.js';
import { sideLayout, viewName, viewVersion } from './side-layout.js';
import { partScores } from './side-scores.js';

export interface SidePrediction {
  /** What the model alone says. */
  joined: JoinedScores;
  parts: Parts;
  /** By pair, what people say in its place. */
  corrections: ReadonlyMap<number, boolean>;
  /** 1 for each pair that counts as a match, after the corrections. */
  selected: Uint8Array;
  /** 1 for each argument that is an answer. */
  isAnswer: Uint8Array;
  summary: SideSummary;
  byteSize: number;
}

export function sidePrediction(reading: Reading, side: SideNode, matcher: Matcher): Promise<SidePrediction> {
  const slot = `prediction:${side.id}:${matcher.key}${viewName(matcher)}`;
  const version = `${reviewVersion(side)}:${viewVersion(side, matcher)}`;
  return reading.once(slot, async () => {
    const cached = reading.app.memory.get<SidePrediction>({ slot, version });
    if (cached) return cached;
    // Outside the shared computation, since whether to wait for the model is each request's own decision.
    const [layout, ofParts, { isAnswer }, review, { positionOfId }] = await Promise.all([
      sideLayout(reading, side, matcher),
      partScores(reading, side, matcher),
      answersOf(reading, side),
      sideReview(reading, side),
      reading.content(side),
    ]);
    return reading.cached({ slot, version }, async () => {
      const { parts, keyPointOf } = layout;
      const selectedParts = await runInTurn(() => selectPairs(ofParts, matcher.selection));
      const joined = await runInSlices(joinParts(ofParts, selectedParts, parts, keyPointOf));
      const positions = new Map(side.keyPoints.map(({ id, position }) => [id, position]));
      const corrections = new Map(
        review.corrections.map(({ argumentId, keyPointId, matches }) => [
          positionOfId.get(argumentId)! * joined.keyPointCount + positions.get(keyPointId)!,
          matches,
        ]),
      );
      const selected = joined.selected.slice();
      corrections.forEach((matches, pair) => (selected[pair] = Number(matches)));
      const summary = await runInSlices(summarize(selected, isAnswer, joined.keyPointCount));
      const byteSize = 12 * selected.length + parts.byteSize + summary.byteSize;
      return { joined, parts, corrections, selected, isAnswer, summary, byteSize };
    });
  });
}

export async function predictedSummary(reading: Reading, side: SideNode, matcher: Matcher): Promise<Summary> {
  const prediction = await sidePrediction(reading, side, matcher);
  return toSummary(side, prediction.summary, predictedMatches(prediction, matcher));
}

export function predictedMatches(prediction: SidePrediction, matcher: Matcher): Summary['matches'] {
  return {
    name: matcher.key + viewName(matcher),
    width: prediction.joined.keyPointCount,
    isWanted: () => true,
    isCounted: (argument) => prediction.isAnswer[argument] === 1,
    isMatch: (pair) => prediction.selected[pair] === 1,
    model: { matcher, prediction },
  };
}

/** What the model and people say about one pair. */
export interface Verdict {
  score: number | null;
  selected: boolean;
  corrected: boolean;
  span: Span;
}

export function verdictOn(prediction: SidePrediction, { position, text }: ArgumentNode, keyPoint: number): Verdict {
  const { joined, parts, selected, corrections } = prediction;
  const pair = position * joined.keyPointCount + keyPoint;
  return {
    score: Number.isNaN(joined.scores[pair]) ? null : joined.scores[pair],
    selected: selected[pair] === 1,
    corrected: corrections.has(pair),
    span: spanOf(parts, joined, position, keyPoint, text),
  };
}
