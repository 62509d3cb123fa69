import type { Granularity } from '../../domain/discovery.js';
import type { DiscoveryRequest } from './discovery-request.js';

/** The similarities of MEDIUM were chosen on ArgKP's dev topics. */
export interface Settings {
  readonly maxKeyPoints: number;
  /** The similarity at which two texts are as likely as not to belong under one key point. */
  readonly sameGroup: number;
  /** The similarity at which a text is as likely as not to state the point of another. */
  readonly samePoint: number;
  /** The pull at which a text is as likely as not to match a key point. */
  readonly match: number;
  /** The least similarity of a text to a key point that it supports. */
  readonly support: number;
  /** Above this similarity, a key point repeats another. */
  readonly repeat: number;
  /** Multiplies the cost of a long or ill-formed key point. */
  readonly brevity: number;
}

const SETTINGS: Readonly<Record<Granularity, Omit<Settings, 'brevity'>>> = {
  COARSE: { maxKeyPoints: 5, sameGroup: 0.52, samePoint: 0.64, match: 0.48, support: 0.42, repeat: 0.75 },
  MEDIUM: { maxKeyPoints: 10, sameGroup: 0.6, samePoint: 0.72, match: 0.55, support: 0.42, repeat: 0.83 },
  FINE: { maxKeyPoints: 20, sameGroup: 0.72, samePoint: 0.82, match: 0.65, support: 0.42, repeat: 0.88 },
};

/**
 * Without a common stance, comments range more widely and similar ones more often disagree. So groups are tighter.
 * People also write more loosely than in ArgKP.
 */
const MIXED = { sameGroup: 0.25, match: 0.13, support: 0.08, brevity: 2 };

export function settingsFor({ granularity, maxKeyPoints, isMixed }: DiscoveryRequest): Settings {
  const usual = { ...SETTINGS[granularity], brevity: 1, ...(maxKeyPoints !== null && { maxKeyPoints }) };
  if (!isMixed) return usual;
  // A few key points have to be broad.
  const tightness = Math.min(1, usual.maxKeyPoints / SETTINGS.MEDIUM.maxKeyPoints) ** 2;
  return {
    ...usual,
    sameGroup: usual.sameGroup + tightness * MIXED.sameGroup,
    match: usual.match + tightness * MIXED.match,
    support: usual.support + MIXED.support,
    brevity: MIXED.brevity,
  };
}
