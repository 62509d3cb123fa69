import type { Steps } from '../../domain/steps.js';
import type { Peer } from '../head/side-context.js';
import { COPY, dot } from '../vector-algebra.js';

/** The root mean square of centred cosines: about 0.11 where most comments differ, and 0.17 in ArgKP. */
const SPREADS = [0.125, 0.155] as const;
/** Fewer peers are too few to tell. */
const PEERS = [40, 80] as const;
const MAX_COMPARED = 128;

/** From 0 to 1: how far a side has many comments on each of a few points. The peers are in random order. */
export function* measureFocus(peers: readonly Peer[]): Steps<number> {
  const compared = peers.slice(0, MAX_COMPARED);
  let squares = 0;
  let pairs = 0;
  for (const [place, { centred }] of compared.entries()) {
    for (const other of compared.slice(0, place)) {
      const cosine = dot(centred, other.centred);
      if (cosine >= COPY) continue;
      squares += cosine ** 2;
      pairs++;
    }
    yield;
  }
  return pairs === 0 ? 0 : ramp(Math.sqrt(squares / pairs), SPREADS) * ramp(peers.length, PEERS);
}

function ramp(value: number, [low, high]: readonly [number, number]): number {
  return Math.max(0, Math.min(1, (value - low) / (high - low)));
}
