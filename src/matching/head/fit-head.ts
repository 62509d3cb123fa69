import { SeededRandom } from '../../domain/seeded-random.js';
import { hideStances } from '../mixed/hide-stances.js';
import { shunOpposites } from '../mixed/mixed-features.js';
import { fitPolarity } from '../mixed/polarity.js';
import { readSimulatedComments } from '../mixed/simulated-comments.js';
import { simulatedSides } from '../mixed/simulated-sides.js';
import type { ScoringContext } from '../scorer.js';
import type { Embedder } from '../scorers/embed-in-chunks.js';
import type { TrainingSide } from '../training/training-side.js';
import { fitRegressions, fitWhole } from './fit-regressions.js';
import { type Head, mapRegressions } from './head.js';
import { embedSources, sampleSources } from './sources.js';

/** A few dozen coefficients gain nothing from more. */
const MAX_PAIRS = 50_000;
/** What the simulated sides, and those with hidden stances, each contribute. */
const SIMULATED_PAIRS = 28_000;
const HIDDEN_PAIRS = { general: 7000, focused: 20_000 };

interface HeadFitting {
  readonly encoder: Embedder;
  readonly seed: number;
  /** With a prior, few labels move the head only a little from it. */
  readonly prior: Head | null;
}

/** Whether a side shows the head every case that it is fitted for. */
export function canFitHeadOn({ texts }: TrainingSide): boolean {
  return texts.arguments.length > 1 && texts.keyPoints.length > 1;
}

/** Sides with a stance fit one set of regressions, and those without move the other. */
export async function fitHead(
  allSides: readonly TrainingSide[],
  fitting: HeadFitting,
  scoring: ScoringContext,
): Promise<Head> {
  const { encoder, seed, prior } = fitting;
  const sides = allSides.filter(canFitHeadOn);
  const [withStance, mixed] = [undefined, true].map((kind) => sides.filter(({ texts }) => texts.isMixed === kind));
  const start = prior ?? (await fitForMixedSides(withStance, fitting, scoring));
  const { polarity } = start;
  const learnsAsIfWithStance = !prior && withStance.length === 0;
  const [stanceSources, mixedSources] = [learnsAsIfWithStance ? mixed.map(asIfWithStance) : withStance, mixed].map(
    (own) => sampleSources(own, seed, MAX_PAIRS),
  );
  const inputs = { polarity, vectors: await embedSources([...stanceSources, ...mixedSources], encoder, scoring) };
  return {
    oneStance:
      prior && withStance.length === 0
        ? prior.oneStance
        : fitRegressions(stanceSources, inputs, prior?.oneStance ?? null),
    mixed: mixed.length === 0 ? start.mixed : fitRegressions(mixedSources, inputs, start.mixed),
    focused: fitWhole(mixedSources, inputs, start.focused),
    polarity,
  };
}

function asIfWithStance(side: TrainingSide): TrainingSide {
  return { ...side, texts: { ...side.texts, isMixed: undefined } };
}

/** Every model must be able to match without a stance, and few have labels for that. */
async function fitForMixedSides(
  withStance: readonly TrainingSide[],
  { encoder, seed }: HeadFitting,
  scoring: ScoringContext,
): Promise<Omit<Head, 'oneStance'>> {
  const comments = readSimulatedComments();
  const hidden = hideStances(withStance).filter(canFitHeadOn);
  const general = [
    ...sampleSources(simulatedSides(comments, new SeededRandom(seed)), seed, SIMULATED_PAIRS),
    ...sampleSources(hidden, seed, HIDDEN_PAIRS.general),
  ];
  const focused = sampleSources(hidden, seed, HIDDEN_PAIRS.focused);
  const vectors = await embedSources([...general, ...focused], encoder, scoring);
  const polarity = fitPolarity(
    comments.contrasts.flatMap(({ subjects }) => subjects),
    vectors,
  );
  const mixed = fitRegressions(general, { vectors, polarity }, null);
  return {
    polarity,
    mixed: mapRegressions(mixed, shunOpposites),
    focused: shunOpposites(fitWhole(focused, { vectors, polarity }, mixed.byPeers.at(-1)!.coefficients)),
  };
}
