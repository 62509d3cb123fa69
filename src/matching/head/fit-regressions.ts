import { PAIR } from '../../domain/labels.js';
import type { SideTexts } from '../../domain/matching.js';
import { SeededRandom } from '../../domain/seeded-random.js';
import { runAtOnce } from '../../domain/steps.js';
import type { Vectors } from '../scorers/vector-scorer.js';
import { labelsOf } from '../training/training-side.js';
import { fitLogistic, type LabeledPair } from './fit-logistic.js';
import { chooseCoefficients, choosePeers, countCoefficients, type Regressions } from './head.js';
import type { Coefficients } from './logistic.js';
import { pairDescriber } from './pair-describer.js';
import { buildContext } from './side-context.js';
import { argumentTexts, type Source } from './sources.js';

const PENALTY = 15;
const SMALL_SIDES = [2, 8, 32];
/** Cutting sides down takes most of the time, and so many are enough for the rarer cases. */
const MAX_CUT_SIDES = 32;

export interface RegressionFitting {
  readonly vectors: Vectors;
  readonly polarity: Coefficients;
}

/** Fits each case on the sides cut down to that case. They must all have a stance, or all have none. */
export function fitRegressions(
  sources: readonly Source[],
  fitting: RegressionFitting,
  prior: Regressions | null,
): Regressions {
  const zeros = new Array<number>(countCoefficients(sources[0].side.texts)).fill(0);
  const few = sources.length > MAX_CUT_SIDES ? new SeededRandom(1).sample(sources, MAX_CUT_SIDES) : sources;
  const startFor = (keyPoints: number, peers: number): Coefficients =>
    prior ? chooseCoefficients(prior, keyPoints, peers) : zeros;
  const fit = (keyPoints: number, peers: number, examplesOf: (source: Source) => LabeledPair[]): Coefficients =>
    fitLogistic(few.flatMap(examplesOf), startFor(keyPoints, peers), PENALTY);
  const describe = (source: Source, view: Partial<SideTexts>, firstKeyPoint = 0): LabeledPair[] =>
    describePairs(source, { ...source.side.texts, ...view }, firstKeyPoint, fitting);

  const sizes = sources.map(({ side }) => choosePeers(side.texts).arguments.length).sort((a, b) => a - b);
  const wholeSize = sizes[sizes.length >> 1];
  const small = SMALL_SIDES.filter((peers) => 2 * peers <= wholeSize).map((peers) => ({
    peers,
    coefficients: fit(Infinity, peers, (source) =>
      splitUp(source, peers).flatMap((part) => describe(part, { arguments: argumentTexts(part) })),
    ),
  }));
  const whole = fitWhole(sources, fitting, startFor(Infinity, wholeSize));
  const larger = prior?.byPeers.filter(({ peers }) => peers >= 2 * wholeSize) ?? [];
  return {
    loneKeyPoint: fit(1, 0, (source) =>
      source.side.texts.keyPoints.flatMap((text, index) =>
        describe(source, { arguments: [], keyPoints: [text] }, index),
      ),
    ),
    loneArgument: fit(Infinity, 0, (source) => describe(source, { arguments: [] })),
    byPeers: [...small, { peers: wholeSize, coefficients: whole }, ...larger],
  };
}

/** One regression, for sides as they are. */
export function fitWhole(sources: readonly Source[], fitting: RegressionFitting, prior: Coefficients): Coefficients {
  const examples = sources.flatMap((source) => describePairs(source, choosePeers(source.side.texts), 0, fitting));
  return fitLogistic(examples, prior, PENALTY);
}

/** Into parts of exactly that many arguments. */
function splitUp(source: Source, size: number): Source[] {
  return Array.from({ length: Math.floor(source.arguments.length / size) }, (_, part) => ({
    side: source.side,
    arguments: source.arguments.slice(part * size, (part + 1) * size),
  }));
}

/** The source's decided pairs, as they look when the side is `view`, whose key points start at `firstKeyPoint`. */
function describePairs(
  source: Source,
  view: SideTexts,
  firstKeyPoint: number,
  { vectors, polarity }: RegressionFitting,
): LabeledPair[] {
  const describe = pairDescriber(view, runAtOnce(buildContext(view, vectors)), polarity);
  return argumentTexts(source).flatMap((text, index) => {
    const labels = labelsOf(source.side, source.arguments[index]).subarray(firstKeyPoint);
    return describe(text, vectors.get(text)!).flatMap((features, keyPoint) =>
      labels[keyPoint] === PAIR.undecided ? [] : { features, match: labels[keyPoint] === PAIR.match },
    );
  });
}
