import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import type { SideVotes } from '../quality/quality-control.js';
import { VERDICT } from '../quality/verdict.js';

export interface KeyPointConfusion {
  /** Positions in the side, with `first` < `second`. */
  readonly first: number;
  readonly second: number;
  /** Pairs of valid judgments of one argument, each of which was offered both key points and ticked exactly one. */
  readonly comparisons: number;
  /** Those in which one judgment ticked the first key point, and the other the second. */
  readonly swaps: number;
  /** Swaps over comparisons: 0 if annotators always tell the two apart, about 0.5 if they pick one at random. */
  readonly rate: number;
  /** Arguments with a swap. */
  readonly arguments: number;
}

/** The key points that annotators swap at least once on arguments with enough valid judgments, most swaps first. */
export function* findConfusions(side: SideVotes): Steps<KeyPointConfusion[]> {
  const { argumentCount, keyPointCount, ticks } = side.judgments;
  const cells = keyPointCount * keyPointCount;
  const without = new Uint32Array(cells);
  const [comparisons, swaps, argumentCounts] = [0, 1, 2].map(() => new Float64Array(cells));
  yield* inChunks(argumentCount, side.votes.length + 3 * ticks.length * keyPointCount, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      if (side.validJudgments[argument] < side.minJudgments) continue;
      countTicksWithout(side, argument, without);
      for (let one = 0; one < keyPointCount; one++) {
        if (side.votes[argument * keyPointCount + one] === 0) continue;
        for (let other = 0; other < keyPointCount; other++) {
          const [forward, backward] = [one * keyPointCount + other, other * keyPointCount + one];
          if (without[forward] === 0) continue;
          const cell = Math.min(forward, backward);
          const choices = without[forward] + without[backward];
          comparisons[cell] += (choices * (choices - 1)) / 2;
          swaps[cell] += without[forward] * without[backward];
          if (without[backward] > 0) argumentCounts[cell]++;
          without[forward] = without[backward] = 0;
        }
      }
    }
  });

  const confusions: KeyPointConfusion[] = [];
  yield* inChunks(cells, 10 * cells, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      if (swaps[cell] === 0) continue;
      confusions.push({
        first: Math.floor(cell / keyPointCount),
        second: cell % keyPointCount,
        comparisons: comparisons[cell],
        swaps: swaps[cell],
        rate: swaps[cell] / comparisons[cell],
        arguments: argumentCounts[cell],
      });
    }
  });
  return confusions.sort((a, b) => b.swaps - a.swaps);
}

/** Counts at `a * keyPointCount + b` the argument's valid judgments that ticked a, and were offered b but left it. */
function countTicksWithout({ judgments, verdicts }: SideVotes, argument: number, without: Uint32Array): void {
  const { keyPointCount, argumentStart, offer, offers, tickStart, ticks } = judgments;
  for (let judgment = argumentStart[argument]; judgment < argumentStart[argument + 1]; judgment++) {
    if (verdicts[judgment] !== VERDICT.valid) continue;
    const offered = offers[offer[judgment]];
    for (let tick = tickStart[judgment]; tick < tickStart[judgment + 1]; tick++) {
      const row = ticks[tick] * keyPointCount;
      for (let keyPoint = 0; keyPoint < keyPointCount; keyPoint++) without[row + keyPoint] += offered[keyPoint];
      for (let other = tickStart[judgment]; other < tickStart[judgment + 1]; other++) without[row + ticks[other]]--;
    }
  }
}
