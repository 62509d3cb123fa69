import type { SideTexts } from '../../domain/matching.js';
import type { Vectors } from '../scorers/vector-scorer.js';
import { dot } from '../vector-algebra.js';

const MAX_RIVALS = 8;
/** With fewer comments, the farthest may well make the key point. */
const LEAST_COMMENTS = 8;

/**
 * How much a comment prefers a key point to others says more than its cosine, so a lone key point would be
 * under-counted. Without a stance, it competes with comments that are far from it and from each other.
 */
export function needsRivals({ isMixed, keyPoints, arguments: { length } }: SideTexts): boolean {
  return isMixed === true && keyPoints.length === 1 && length >= LEAST_COMMENTS;
}

/** The rivals follow the side's own key point. */
export function addRivals(side: SideTexts, vectors: Vectors): SideTexts {
  const keyPoints = [...side.keyPoints];
  const nearness = (text: string): number =>
    Math.max(...keyPoints.map((keyPoint) => dot(vectors.get(text)!, vectors.get(keyPoint)!)));
  const farthestFirst = (texts: readonly string[]): string[] =>
    texts
      .map((text) => ({ text, value: nearness(text) }))
      .sort((a, b) => a.value - b.value)
      .map(({ text }) => text);
  const fartherHalf = farthestFirst(side.arguments).slice(0, side.arguments.length >> 1);
  while (keyPoints.length <= Math.min(MAX_RIVALS, fartherHalf.length / 2))
    keyPoints.push(farthestFirst(fartherHalf)[0]);
  return { ...side, keyPoints };
}
