import { PAIR } from '../../domain/labels.js';
import type { Protocol } from '../../domain/protocol.js';
import type { SideVotes } from '../quality/quality-control.js';
import { Share } from '../share.js';

/** How a consolidation decides what has enough valid judgments. */
export interface LabelRule {
  /** A `PAIR` value. */
  label(side: SideVotes, pair: number): number;
  /** Whether an argument without a match is NONE, and not AMBIGUOUS. */
  isNone(side: SideVotes, argument: number): boolean;
}

export function voteRule(protocol: Protocol): LabelRule {
  const match = new Share(protocol.matchShare);
  const noMatch = new Share(protocol.noMatchShare);
  return {
    label({ votes, raters }, pair) {
      if (match.isReachedBy(votes[pair], raters[pair])) return PAIR.match;
      return noMatch.isExceededBy(votes[pair], raters[pair]) ? PAIR.undecided : PAIR.noMatch;
    },
    isNone: ({ noneVotes, validJudgments }, argument) =>
      match.isReachedBy(noneVotes[argument], validJudgments[argument]),
  };
}

/** A probability this near to one half is a tie, and decides nothing whatever the protocol's shares are. */
const TIE_WIDTH = 1e-9;

const isTie = (probability: number): boolean => Math.abs(probability - 0.5) <= TIE_WIDTH;

/** The posterior takes the place of the share of ticks, and the probability of no match at all that of None votes. */
export function posteriorRule({ matchShare, noMatchShare }: Protocol, posteriors: Float64Array): LabelRule {
  return {
    label(_side, pair) {
      if (isTie(posteriors[pair])) return PAIR.undecided;
      if (posteriors[pair] >= matchShare) return PAIR.match;
      return posteriors[pair] <= noMatchShare ? PAIR.noMatch : PAIR.undecided;
    },
    isNone({ judgments: { keyPointCount }, raters, minJudgments }, argument) {
      let noMatchAtAll = 1;
      for (let pair = argument * keyPointCount; pair < (argument + 1) * keyPointCount; pair++) {
        if (raters[pair] >= minJudgments) noMatchAtAll *= 1 - posteriors[pair];
      }
      return noMatchAtAll >= matchShare && !isTie(noMatchAtAll);
    },
  };
}
