import type { Steps } from '../../domain/steps.js';
import type { Similarities } from './compare-texts.js';
import type { Settings } from './granularity-settings.js';
import { mapInSteps } from './map-in-steps.js';
import { usualOf } from './matrix.js';
import type { Wording } from './objective.js';

/** Above this cosine, a key point repeats another at any granularity. */
const COPY_COSINE = 0.64;
/** Of different points, in the sides that the settings suit. Where those differ more, less makes a repeat. */
const USUAL_SIMILARITY = 0.45;

/**
 * A test of whether an option adds to the settled key points and to those chosen so far. It must repeat none of them,
 * and have the support of a text, besides its source, whose point none of them states. In a side where no two texts
 * agree, it needs no support.
 */
export function* noveltyTest(
  options: readonly Wording[],
  settled: readonly Wording[],
  { sampleSize, cosines, pulls, smoothed }: Similarities,
  settings: Settings,
): Steps<(option: Wording, chosen: readonly Wording[]) => boolean> {
  const spread = Math.max(1, (1 - (yield* usualOf(smoothed, sampleSize))) / (1 - USUAL_SIMILARITY));
  const [samePoint, repeat] = [settings.samePoint, settings.repeat].map((limit) => 1 - spread * (1 - limit));
  const repeats = (a: Wording, b: Wording, limit: number): boolean =>
    a.source === b.source || smoothed[a.row][b.row] > limit || cosines[a.row][b.row] > COPY_COSINE;
  const supports = (text: number, { row }: Wording, rivals: readonly Wording[]): boolean =>
    rivals.every(
      (rival) =>
        rival.source !== text && pulls[rival.row][text] < pulls[row][text] && smoothed[rival.row][text] < samePoint,
    );

  const texts = [...new Array(sampleSize).keys()];
  const similar = yield* mapInSteps(options, ({ row, source }) =>
    texts.filter((text) => text !== source && smoothed[row][text] > settings.support),
  );
  const needsSupport = similar.some(({ length }) => length > 0);
  const supporters = new Map<Wording, number[]>();
  for (const [index, option] of options.entries()) {
    if (settled.some((other) => repeats(option, other, samePoint))) continue;
    supporters.set(
      option,
      similar[index].filter((text) => supports(text, option, settled)),
    );
    yield;
  }
  return (option, chosen) =>
    supporters.has(option) &&
    !chosen.some((other) => repeats(option, other, repeat)) &&
    (!needsSupport || supporters.get(option)!.some((text) => supports(text, option, chosen)));
}
