import type { SideTexts } from '../../domain/matching.js';
import { SeededRandom } from '../../domain/seeded-random.js';
import { MIXED_FEATURE_COUNT } from '../mixed/mixed-features.js';
import { type Coefficients, interpolate } from './logistic.js';
import { PAIR_FEATURE_COUNT } from './pair-features.js';

/** Neighbours take quadratic time, so a larger side is represented by a sample. */
const MAX_PEERS = 256;
const PEER_SEED = 1;

export interface Head {
  readonly oneStance: Regressions;
  /** For sides without a stance. */
  readonly mixed: Regressions;
  /** Takes the place of those as far as such a side has many comments on each of a few points. */
  readonly focused: Coefficients;
  readonly polarity: Coefficients;
}

/**
 * Logistic regressions over a pair's features. What a feature is worth depends on how much of a side there is to compare
 * with, so there is one for each case, and scores are calibrated in all of them.
 */
export interface Regressions {
  /** For a side with one key point. */
  readonly loneKeyPoint: Coefficients;
  /** For a side with one argument and several key points. */
  readonly loneArgument: Coefficients;
  /** By ascending number of peers, and not empty. */
  readonly byPeers: readonly { readonly peers: number; readonly coefficients: Coefficients }[];
}

export function countCoefficients({ isMixed }: Pick<SideTexts, 'isMixed'>): number {
  return 1 + PAIR_FEATURE_COUNT + (isMixed ? MIXED_FEATURE_COUNT : 0);
}

export function mapRegressions(
  regressions: Regressions,
  change: (coefficients: Coefficients) => Coefficients,
): Regressions {
  return {
    loneKeyPoint: change(regressions.loneKeyPoint),
    loneArgument: change(regressions.loneArgument),
    byPeers: regressions.byPeers.map(({ peers, coefficients }) => ({ peers, coefficients: change(coefficients) })),
  };
}

/** The side with only the arguments that serve as peers. */
export function choosePeers(side: SideTexts): SideTexts {
  if (side.keyPoints.length === 1 || side.arguments.length === 1) return { ...side, arguments: [] };
  return samplePeers(side);
}

export function samplePeers(side: SideTexts): SideTexts {
  return { ...side, arguments: new SeededRandom(PEER_SEED).sample(side.arguments, MAX_PEERS) };
}

/** Between two fitted numbers of peers, it interpolates on a logarithmic scale. */
export function chooseCoefficients(
  { loneKeyPoint, loneArgument, byPeers }: Regressions,
  keyPoints: number,
  peers: number,
): Coefficients {
  if (peers === 0) return keyPoints === 1 ? loneKeyPoint : loneArgument;
  const below = byPeers.findLast((fitted) => fitted.peers <= peers);
  const above = byPeers.find((fitted) => fitted.peers > peers);
  if (!below || !above) return (below ?? above)!.coefficients;
  const share = Math.log(peers / below.peers) / Math.log(above.peers / below.peers);
  return interpolate(below.coefficients, above.coefficients, share);
}
