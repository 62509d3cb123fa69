import type { SideJudgments } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import { OVERLAP } from './overlaps.js';

const { decisions: DECISIONS, firstTicks: FIRST_TICKS, secondTicks: SECOND_TICKS, bothTicked: BOTH_TICKED } = OVERLAP;

/** A side's offers and ticks as sets of bits, so that two judgments are compared 32 key points at a time. */
export class DecisionBits {
  /** Per set. */
  readonly words: number;
  private readonly offer: Uint32Array;
  private readonly offered: Int32Array;
  private readonly ticked: Int32Array;

  private constructor(side: SideJudgments) {
    this.words = Math.ceil(side.keyPointCount / 32);
    this.offer = side.offer;
    this.offered = new Int32Array(side.offers.length * this.words);
    this.ticked = new Int32Array(side.offer.length * this.words);
  }

  static *of(side: SideJudgments): Steps<DecisionBits> {
    const bits = new DecisionBits(side);
    const { words, offered, ticked } = bits;
    const { offers, keyPointCount, tickStart, ticks } = side;
    yield* inChunks(offers.length, offers.length * keyPointCount, (from, to) => {
      for (let offer = from; offer < to; offer++) {
        for (let keyPoint = 0; keyPoint < keyPointCount; keyPoint++) {
          offered[offer * words + (keyPoint >>> 5)] |= offers[offer][keyPoint] << (keyPoint & 31);
        }
      }
    });
    yield* inChunks(side.offer.length, side.offer.length + ticks.length, (from, to) => {
      for (let judgment = from; judgment < to; judgment++) {
        for (let tick = tickStart[judgment]; tick < tickStart[judgment + 1]; tick++) {
          ticked[judgment * words + (ticks[tick] >>> 5)] |= 1 << (ticks[tick] & 31);
        }
      }
    });
    return bits;
  }

  /** Adds the decisions that two judgments share to the row of `OVERLAP` that starts at `at`. */
  addShared(first: number, second: number, counts: Uint32Array, at: number): void {
    const { words, offer, offered, ticked } = this;
    for (let word = 0; word < words; word++) {
      const shared = offered[offer[first] * words + word] & offered[offer[second] * words + word];
      const firstTicks = ticked[first * words + word] & shared;
      const secondTicks = ticked[second * words + word] & shared;
      counts[at + DECISIONS] += countBits(shared);
      counts[at + FIRST_TICKS] += countBits(firstTicks);
      counts[at + SECOND_TICKS] += countBits(secondTicks);
      counts[at + BOTH_TICKED] += countBits(firstTicks & secondTicks);
    }
  }
}

function countBits(word: number): number {
  const twos = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
