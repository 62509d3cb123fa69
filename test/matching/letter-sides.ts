import { PAIR } from '../../src/domain/labels.js';
import type { TrainingSide } from '../../src/matching/training/training-side.js';
import { SeededRandom } from '../../src/domain/seeded-random.js';

const KEY_POINTS = ['a', 'b', 'c'];
const FILLERS = [...'defgh'];

/**
 * Sides in the tiny encoder's vocabulary, one for each topic. An argument holds a key point's letter among fillers, and
 * matches that key point; a few hold none. `noise` is the share of arguments whose label is drawn anew.
 */
export function letterSides(topics: string[], size: number, noise = 0): TrainingSide[] {
  return topics.map((topic) => {
    const random = new SeededRandom([...topic].reduce((hash, letter) => 31 * hash + letter.charCodeAt(0), 0));
    const draw = () => Math.floor(random.next() * (KEY_POINTS.length + 0.5));
    const meant = Array.from({ length: size }, draw);
    const texts = meant.map((keyPoint) =>
      random.sample([KEY_POINTS[keyPoint] ?? 'h', ...random.sample(FILLERS, 3)]).join(' '),
    );
    const pairs = meant
      .map((keyPoint) => (random.next() < noise ? draw() : keyPoint))
      .flatMap((keyPoint) => KEY_POINTS.map((_, index) => (index === keyPoint ? PAIR.match : PAIR.noMatch)));
    return {
      texts: { topic, arguments: texts, keyPoints: KEY_POINTS },
      labels: { argumentCount: size, keyPointCount: KEY_POINTS.length, pairs: Uint8Array.from(pairs) },
      labeled: new Uint8Array(size).fill(1),
    };
  });
}
