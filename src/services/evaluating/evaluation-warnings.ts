import { counted } from '../../domain/counted.js';
import { PAIR } from '../../domain/labels.js';
import { foldText } from '../../domain/text.js';
import { hasScores, type ScoredSide, type SideWithLabels, topicsOf } from './labeled-sides.js';
import type { TunedMatcher } from './tune-matcher.js';

/** Tells the sides on any of these topics. Letter case, spacing and punctuation do not make another topic. */
export function isOnTopics(topics: readonly string[]): (side: SideWithLabels) => boolean {
  const words = (text: string): string => foldText(text.replace(/\p{P}/gu, ' '));
  const known = new Set(topics.map(words));
  return ({ side }) => known.has(words(side.topic.text));
}

/** Why the figures of a matcher on these sides should not be taken at face value. */
export function evaluationWarnings(
  { model: { name }, fittedTopics }: TunedMatcher,
  sides: readonly ScoredSide[],
): string[] {
  const fitted = topicsOf(sides.filter(isOnTopics(fittedTopics))).length;
  const unscored = topicsOf(sides).length - topicsOf(sides.filter(hasScores)).length;
  return [
    fitted > 0 && `${name} was fitted or tuned on ${fitted} of these topics, so its results are inflated.`,
    unscored > 0 &&
      `${name} has no score at all on ${counted(unscored, 'topic')}, where it misses every match. Name a split to leave them out.`,
    scoresOnlyDecidedPairs(sides.filter(hasScores)) &&
      `${name} scores the labelled pairs and no others, so the labels narrow its choice. Its results are not comparable: import scores for every pair.`,
  ].filter((warning) => warning !== false);
}

function scoresOnlyDecidedPairs(sides: readonly ScoredSide[]): boolean {
  return (
    sides.some(({ labels }) => labels.pairs.includes(PAIR.undecided)) &&
    sides.every(({ labels, scores }) =>
      labels.pairs.every((label, pair) => label !== PAIR.undecided || Number.isNaN(scores.scores[pair])),
    )
  );
}
