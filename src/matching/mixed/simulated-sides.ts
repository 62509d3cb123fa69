import { PAIR } from '../../domain/labels.js';
import type { SeededRandom } from '../../domain/seeded-random.js';
import { type Comment, mixedSide, type Point } from './mixed-side.js';
import type { TrainingSide } from '../training/training-side.js';
import type { Consultation, Contrast, SimulatedComments } from './simulated-comments.js';

const DRAWS = 6;
/** Key points that no other comment makes. Without them, a head would learn that the nearest comment always matches. */
const LONE_KEY_POINTS = 3;

/** Labelled sides like a survey's: many comments are alone in their point, and the key points miss others. */
export function simulatedSides({ consultations, contrasts }: SimulatedComments, random: SeededRandom): TrainingSide[] {
  return [
    ...consultations.flatMap(({ topic, points }) =>
      Array.from({ length: DRAWS }, (_, draw) => consultationSide(topic, points, draw, random)),
    ),
    ...consultations.flatMap((consultation) => codedSides(consultation, random)),
    ...contrasts.flatMap(({ topic, subjects }) => contrastSides(topic, subjects)),
  ];
}

/** Later draws give more of the shared points a key point. Every other draw words them as any comment happens to. */
function consultationSide(
  topic: string,
  points: readonly (readonly string[])[],
  draw: number,
  random: SeededRandom,
): TrainingSide {
  const shared = points.filter(({ length }) => length > 1);
  const stated = random.sample(shared, Math.ceil((shared.length * (draw + 2)) / (DRAWS + 1)));
  stated.push(
    ...random.sample(
      points.filter(({ length }) => length === 1),
      LONE_KEY_POINTS,
    ),
  );
  return mixedSide(
    topic,
    points.flatMap(toComments),
    stated.map((texts) => ({ text: draw % 2 === 0 ? texts[0] : random.sample(texts, 1)[0], meanings: [texts] })),
  );
}

function codedSides({ topic, points, codes }: Consultation, random: SeededRandom): TrainingSide[] {
  if (!codes) return [];
  const all = codes.map((code) => ({ text: code.name, meanings: code.points.map((point) => points[point]) }));
  return [all, random.sample(all, all.length >> 1)].map((given) => mixedSide(topic, points.flatMap(toComments), given));
}

/** With key points for both views of each subject, for one view in four ways, and for the bare subject, which takes both. */
function contrastSides(topic: string, subjects: readonly Contrast[]): TrainingSide[] {
  const views = subjects.map((subject) => [subject.for, subject.against]);
  const comments = views.flat().flatMap(toComments);
  const toPoint = (texts: readonly string[]): Point<readonly string[]> => ({ text: texts[0], meanings: [texts] });
  const oneSided = [0, 1, 2, 3].map((draw) =>
    views.map((both, index) => toPoint(both[(draw + (draw >> 1) * index) % 2])),
  );
  return [
    views.flat().map(toPoint),
    ...oneSided,
    subjects.map(({ name }, index) => ({ text: name, meanings: views[index] })),
  ].map((points) => mixedSide(topic, comments, points));
}

function toComments(point: readonly string[]): Comment<readonly string[]>[] {
  return point.map((text) => ({ text, labelFor: (meaning) => (meaning === point ? PAIR.match : PAIR.noMatch) }));
}
