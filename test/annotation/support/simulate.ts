import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Row, type Table, oneSide } from './table.js';

/** Simulated: each annotator ticks an argument's one true key point with chance 0.8, and each other with 0.1. */
export function simulate(seed: number, argumentCount: number, annotatorCount: number, keyPointCount: number): Table {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const random = () => uniformFloat64(generator);
  const judge = (annotator: number, truth: number): Row => ({
    annotator,
    ticks: [...Array(keyPointCount).keys()].filter((keyPoint) => random() < (keyPoint === truth ? 0.8 : 0.1)),
    stance: random() < 0.03 ? 'wrong' : 'right',
  });
  const judged = Array.from({ length: argumentCount }, () => {
    const truth = Math.floor(random() * keyPointCount);
    return Array.from({ length: annotatorCount }, (_, annotator) => judge(annotator, truth));
  });
  return oneSide(keyPointCount, judged);
}
