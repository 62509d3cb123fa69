import type { Steps } from '../../domain/steps.js';
import { inChunks } from '../in-chunks.js';
import type { SideVotes } from '../quality/quality-control.js';
import { VERDICT } from '../quality/verdict.js';

/** A side's valid decisions. Those on pair `p` are `responses` from `pairStart[p]` up to `pairStart[p + 1]`. */
export interface SideResponses {
  readonly pairStart: Uint32Array;
  /** Twice the annotator's position, plus 1 for a tick. */
  readonly responses: Uint32Array;
}

export function* listResponses({ judgments, verdicts, raters }: SideVotes): Steps<SideResponses> {
  const { argumentCount, keyPointCount, argumentStart, annotator, offer, offers, tickStart, ticks } = judgments;
  const pairStart = new Uint32Array(raters.length + 1);
  yield* inChunks(raters.length, raters.length, (from, to) => {
    for (let pair = from; pair < to; pair++) pairStart[pair + 1] = pairStart[pair] + raters[pair];
  });
  const responses = new Uint32Array(pairStart[raters.length]);
  const ends = new Uint32Array(keyPointCount);
  yield* inChunks(argumentCount, raters.length + annotator.length * keyPointCount, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      for (let keyPoint = 0; keyPoint < keyPointCount; keyPoint++) {
        ends[keyPoint] = pairStart[argument * keyPointCount + keyPoint];
      }
      for (let judgment = argumentStart[argument]; judgment < argumentStart[argument + 1]; judgment++) {
        if (verdicts[judgment] !== VERDICT.valid) continue;
        const offered = offers[offer[judgment]];
        for (let keyPoint = 0; keyPoint < keyPointCount; keyPoint++) {
          if (offered[keyPoint]) responses[ends[keyPoint]++] = 2 * annotator[judgment];
        }
        for (let tick = tickStart[judgment]; tick < tickStart[judgment + 1]; tick++) responses[ends[ticks[tick]] - 1]++;
      }
    }
  });
  return { pairStart, responses };
}
