import { KpgraphError, quote } from '../../domain/errors.js';
import { tidyText } from '../../domain/text.js';
import { labeledArguments } from '../../evaluation/labeled-side.js';
import { digest } from '../../neural/digest.js';
import { canFitHeadOn } from '../head/fit-head.js';
import { countLabels, type TrainingSide } from './training-side.js';

/** Of matches, and of non-matches. */
const LEAST_LABELS = 20;

/** The sides that have labelled pairs, in a form and an order that depend only on their content. */
export function usableSides(sides: readonly TrainingSide[]): TrainingSide[] {
  return sides
    .filter((side) => side.labels.keyPointCount > 0 && labeledArguments(side).length > 0)
    .map(({ texts: given, labels, labeled }) => {
      const texts = {
        topic: given.topic,
        isMixed: given.isMixed,
        arguments: given.arguments.map(tidyText),
        keyPoints: given.keyPoints.map(tidyText),
      };
      const side = { texts, labels, labeled };
      return {
        side,
        key: digest([texts.topic, texts.arguments, texts.keyPoints, labels.pairs, labeled.map(Math.sign)]),
      };
    })
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ side }) => side);
}

export function topicsOf(sides: readonly TrainingSide[]): string[] {
  return [...new Set(sides.map(({ texts }) => texts.topic))].sort();
}

export function requireLabels(split: 'train' | 'dev', sides: readonly TrainingSide[], forHead = false): void {
  const { matches, nonMatches } = countLabels(forHead ? sides.filter(canFitHeadOn) : sides);
  if (Math.min(matches, nonMatches) >= LEAST_LABELS) return;
  throw new KpgraphError(
    'BAD_USER_INPUT',
    `Too few labels: the ${split} topics need at least ${LEAST_LABELS} matching and ${LEAST_LABELS} ` +
      'non-matching pairs' +
      `${forHead ? ' on sides with several arguments and key points' : ''}, but have ${matches} and ${nonMatches}. ` +
      (split === 'train' ? 'Label more, or refit a trained model, which needs no train topics.' : 'Label more.'),
    [split],
  );
}

/** A model is too sure of topics that it has learned, so they would mislead what comes after. */
export function requireSeparateTopics(splits: Record<string, readonly TrainingSide[]>): void {
  const splitOf = new Map<string, string>();
  for (const [split, sides] of Object.entries(splits)) {
    for (const topic of topicsOf(sides)) {
      const other = splitOf.get(topic);
      if (other) {
        const message = `The topic ${quote(topic)} is both a ${other} and a ${split} topic. Give each topic one split.`;
        throw new KpgraphError('BAD_USER_INPUT', message, [split]);
      }
      splitOf.set(topic, split);
    }
  }
}
