import { PAIR } from '../../domain/labels.js';
import { labeledArguments } from '../../evaluation/labeled-side.js';
import { labelsOf, type TrainingSide } from '../training/training-side.js';
import { type Comment, mixedSide, type Point } from './mixed-side.js';

/** Of one side. A head would not read more. */
const MAX_COMMENTS = 1000;

interface KeyPoint {
  readonly side: TrainingSide;
  readonly index: number;
}

/**
 * What sides with a stance would be if nobody had recorded it: each alone, and those of one topic together. Together,
 * they come with all their key points, with half, and with key points taken from the comments, as discovery's are.
 */
export function hideStances(sides: readonly TrainingSide[]): TrainingSide[] {
  const topics = [...new Set(sides.map(({ texts }) => texts.topic))];
  return topics.flatMap((topic) => {
    const own = sides.filter(({ texts }) => texts.topic === topic);
    const [comments, points] = [own.flatMap(commentsOf), own.flatMap(pointsOf)];
    const together = [points, points.filter((_, index) => index % 2 === 0), points.flatMap(inArgumentsWords)];
    return [
      ...own.map((side) => mixedSide(topic, commentsOf(side), pointsOf(side))),
      ...together.map((keyPoints) => mixedSide(topic, comments, keyPoints)),
    ];
  });
}

/** No comment matches a key point of the other stance. */
function commentsOf(side: TrainingSide): Comment<KeyPoint>[] {
  const labeled = labeledArguments(side);
  const stride = Math.ceil(labeled.length / MAX_COMMENTS);
  return labeled
    .filter((_, place) => place % stride === 0)
    .map((argument) => ({
      text: side.texts.arguments[argument],
      labelFor: (keyPoint) => (keyPoint.side === side ? labelsOf(side, argument)[keyPoint.index] : PAIR.noMatch),
    }));
}

function pointsOf(side: TrainingSide): Point<KeyPoint>[] {
  return side.texts.keyPoints.map((text, index) => ({ text, meanings: [{ side, index }] }));
}

/** As the shortest argument that matches it, if any does. */
function inArgumentsWords({ meanings }: Point<KeyPoint>): Point<KeyPoint>[] {
  return commentsOf(meanings[0].side)
    .filter((comment) => comment.labelFor(meanings[0]) === PAIR.match)
    .sort((a, b) => a.text.length - b.text.length)
    .slice(0, 1)
    .map(({ text }) => ({ text, meanings }));
}
