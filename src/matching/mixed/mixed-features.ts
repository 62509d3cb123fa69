import type { Coefficients } from '../head/logistic.js';
import { LOWEST_COSINE, margins } from '../head/rivalry.js';
import type { Placing, SideContext } from '../head/side-context.js';
import { COPY } from '../vector-algebra.js';
import { denies, spellsOut, wordingOf } from './compare-words.js';
import { polarityOf } from './polarity.js';

export const MIXED_FEATURE_COUNT = 7;
/** How many of the peers stand for a key point. */
const WITNESSES = 3;
/** Polarities are rough, so a product of two that is no further below 0 than this says little. */
const FAINT_OPPOSITION = 0.1;
const BRIEF_BYTES = 25;
/** In log odds. */
const OPPOSITION_WEIGHT = 10;

/**
 * What more a pair needs where comments may disagree, and many make a point of their own: whether the two texts have
 * the same polarity, whether the comment resembles those nearest to the key point, how many peers it prefers to the key
 * point, whether both are a mere word or two, which alone makes them alike, and whether the comment spells the key point
 * out, or denies it. Each column has a value for each key point.
 */
export function mixedColumns(
  { keyPoints, peers }: SideContext,
  polarity: Coefficients,
): (placing: Placing) => number[][] {
  const polarities = keyPoints.map(({ vector }) => polarityOf(polarity, vector));
  const wordings = keyPoints.map(({ text }) => wordingOf(text));
  const brevities = keyPoints.map(({ text }) => brevityOf(text));
  const witnesses = keyPoints.map((_, keyPoint) =>
    [...peers.keys()]
      .filter((peer) => peers[peer].cosines[keyPoint] < COPY)
      .sort((a, b) => peers[b].cosines[keyPoint] - peers[a].cosines[keyPoint])
      .slice(0, WITNESSES),
  );
  return ({ text, vector, cosines, toPeers }) => {
    const wording = wordingOf(text);
    const brevity = brevityOf(text);
    const own = polarityOf(polarity, vector);
    const agreements = polarities.map((other) => own * other);
    const witnessed = witnesses.map((chosen, keyPoint) =>
      chosen.length > 0 ? chosen.reduce((sum, peer) => sum + toPeers[peer], 0) / chosen.length : cosines[keyPoint],
    );
    const countCloser = (cosine: number): number =>
      toPeers.reduce((count, other) => count + Number(other > cosine && other < COPY), 0);
    return [
      agreements,
      witnessed,
      margins(witnessed, LOWEST_COSINE),
      cosines.map((cosine) => Math.log1p(countCloser(cosine))),
      brevities.map((other) => other * brevity),
      wordings.map((other) => Number(spellsOut(wording, other))),
      // Last, for `shunOpposites`.
      agreements.map((agreement, keyPoint) =>
        denies(wording, wordings[keyPoint]) ? -1 : Math.min(agreement + FAINT_OPPOSITION, 0),
      ),
    ];
  };
}

/** A fit weighs all mistakes alike, but to count a comment under its opposite is the worst. */
export function shunOpposites(fitted: Coefficients): Coefficients {
  return fitted.with(-1, fitted.at(-1)! + OPPOSITION_WEIGHT);
}

/** Near 1 for one word, and near 0 for a sentence, in any script. */
function brevityOf(text: string): number {
  return Math.exp(-Buffer.byteLength(text) / BRIEF_BYTES);
}
