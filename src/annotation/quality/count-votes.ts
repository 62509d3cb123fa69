import type { SideJudgments } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import { byteSize } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';
import type { SideVotes } from './quality-control.js';
import { VERDICT, choosesNone, ownVerdictsOf } from './verdict.js';

/** `annotatorVerdicts` has one per annotator of the dataset. */
export function* countVotes(
  side: SideJudgments,
  annotatorVerdicts: Uint8Array,
  minJudgments: number,
): Steps<SideVotes> {
  const { argumentCount, keyPointCount, argumentStart, annotator, offer, offers, tickStart, ticks } = side;
  const ownVerdicts = yield* ownVerdictsOf(side);
  const verdicts = new Uint8Array(annotator.length);
  const votes = new Uint32Array(argumentCount * keyPointCount);
  const raters = new Uint32Array(argumentCount * keyPointCount);
  const validJudgments = new Uint32Array(argumentCount);
  const noneVotes = new Uint32Array(argumentCount);
  const pendingByOffer = new Uint32Array(offers.length);
  let labeledArguments = 0;

  const operations = 4 * annotator.length + Math.min(argumentCount * offers.length, annotator.length) * keyPointCount;
  yield* inChunks(argumentCount, operations, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      const firstPair = argument * keyPointCount;
      const end = argumentStart[argument + 1];
      for (let judgment = argumentStart[argument]; judgment < end; judgment++) {
        verdicts[judgment] = Math.min(ownVerdicts[judgment], annotatorVerdicts[annotator[judgment]]);
        if (verdicts[judgment] !== VERDICT.valid) continue;
        validJudgments[argument]++;
        pendingByOffer[offer[judgment]]++;
        if (choosesNone(side, judgment)) noneVotes[argument]++;
        for (let tick = tickStart[judgment]; tick < tickStart[judgment + 1]; tick++) votes[firstPair + ticks[tick]]++;
      }
      for (let judgment = argumentStart[argument]; judgment < end; judgment++) {
        const pending = pendingByOffer[offer[judgment]];
        if (pending === 0) continue;
        pendingByOffer[offer[judgment]] = 0;
        const offered = offers[offer[judgment]];
        for (let keyPoint = 0; keyPoint < keyPointCount; keyPoint++) {
          raters[firstPair + keyPoint] += pending * offered[keyPoint];
        }
      }
      if (validJudgments[argument] >= minJudgments) labeledArguments++;
    }
  });
  return {
    judgments: side,
    minJudgments,
    verdicts,
    votes,
    raters,
    validJudgments,
    noneVotes,
    labeledArguments,
    byteSize: byteSize(verdicts, votes, raters, validJudgments, noneVotes),
  };
}
