import type { SideJudgments } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';

/** Both sides without the arguments that have the same position and the same judgments in each. */
export function* differingArguments(one: SideJudgments, other: SideJudgments): Steps<[SideJudgments, SideJudgments]> {
  if (one.keyPointCount !== other.keyPointCount) return [one, other];
  const isSameOffer = one.offers.map((offer, at) => offer.every((shown, place) => shown === other.offers[at]?.[place]));
  const shared = Math.min(one.argumentCount, other.argumentCount);
  const isSame = new Uint8Array(shared);
  yield* inChunks(shared, 2 * one.annotator.length, (from, to) => {
    for (let argument = from; argument < to; argument++)
      isSame[argument] = Number(isSameArgument(one, other, argument, isSameOffer));
  });
  return [yield* withoutArguments(one, isSame), yield* withoutArguments(other, isSame)];
}

function isSameArgument(a: SideJudgments, b: SideJudgments, argument: number, isSameOffer: boolean[]): boolean {
  const end = a.argumentStart[argument + 1];
  if (end - a.argumentStart[argument] !== b.argumentStart[argument + 1] - b.argumentStart[argument]) return false;
  for (let inA = a.argumentStart[argument], inB = b.argumentStart[argument]; inA < end; inA++, inB++) {
    if (a.annotator[inA] !== b.annotator[inB] || a.flags[inA] !== b.flags[inB]) return false;
    if (a.offer[inA] !== b.offer[inB] || !isSameOffer[a.offer[inA]]) return false;
    const tickCount = a.tickStart[inA + 1] - a.tickStart[inA];
    if (tickCount !== b.tickStart[inB + 1] - b.tickStart[inB]) return false;
    for (let tick = 0; tick < tickCount; tick++)
      if (a.ticks[a.tickStart[inA] + tick] !== b.ticks[b.tickStart[inB] + tick]) return false;
  }
  return true;
}

function* withoutArguments(side: SideJudgments, isDropped: Uint8Array): Steps<SideJudgments> {
  const [argumentStart, tickStart] = [[0], [0]];
  const [annotator, flags, offer, ticks]: number[][] = [[], [], [], []];
  yield* inChunks(side.argumentCount, 4 * side.annotator.length, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      if (argument < isDropped.length && isDropped[argument]) continue;
      for (let judgment = side.argumentStart[argument]; judgment < side.argumentStart[argument + 1]; judgment++) {
        annotator.push(side.annotator[judgment]);
        flags.push(side.flags[judgment]);
        offer.push(side.offer[judgment]);
        for (let tick = side.tickStart[judgment]; tick < side.tickStart[judgment + 1]; tick++)
          ticks.push(side.ticks[tick]);
        tickStart.push(ticks.length);
      }
      argumentStart.push(annotator.length);
    }
  });
  return {
    argumentCount: argumentStart.length - 1,
    keyPointCount: side.keyPointCount,
    argumentStart: new Uint32Array(argumentStart),
    annotator: new Uint32Array(annotator),
    flags: new Uint8Array(flags),
    offer: new Uint32Array(offer),
    offers: side.offers,
    tickStart: new Uint32Array(tickStart),
    ticks: new Uint16Array(ticks),
  };
}
