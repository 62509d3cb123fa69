import { SeededRandom } from '../../domain/seeded-random.js';
import { hideStances } from '../mixed/hide-stances.js';
import { shunOpposites } from '../mixed/mixed-features.js';
import { fitPolarity } from '../mixed/polarity.js';
import { readSimulatedComments } from '../mixed/simulated-comments.js';
import { simulatedSides } from '../mixed/simulated-sides.js';
import type { ScoringContext } from '../scorer.js';
import type { Embedder } from '../scorers/embed-in-chunks.js';
import type { TrainingSide } from '../training/training-side.js';
import { fitRegressions } from './fit-regressions.js';
import { type Head, mapRegressions } from './head.js';
import { embedSources, sampleSources } from './sources.js';

/** A few dozen coefficients gain nothing from more. */
const MAX_PAIRS = 50_000;
/** What the simulated sides, and those with hidden stances, each contribute. */
const SIMULATED_PAIRS = 25_000;
const HIDDEN_PAIRS = 7000;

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
  async function fit<T extends Head['mixed'] | null>(own: readonly TrainingSide[], from: T): Promise<Head['mixed']> {
    if (from && own.length === 0) return from;
    const sources = sampleSources(own, seed, MAX_PAIRS);
    const vectors = await embedSources(sources, encoder, scoring);
    return fitRegressions(sources, { vectors, polarity: start.polarity, prior: from });
  }
  const asIfWithStance = (side: TrainingSide): TrainingSide => ({
    ...side,
    texts: { ...side.texts, isMixed: undefined },
  });
  return {
    oneStance: await fit(
      prior || withStance.length > 0 ? withStance : mixed.map(asIfWithStance),
      prior?.oneStance ?? null,
    ),
    mixed: await fit(mixed, start.mixed),
    polarity: start.polarity,
  };
}

/** Every model must be able to match without a stance, and few have labels for that. */
async function fitForMixedSides(
  withStance: readonly TrainingSide[],
  { encoder, seed }: HeadFitting,
  scoring: ScoringContext,
): Promise<Pick<Head, 'mixed' | 'polarity'>> {
  const comments = readSimulatedComments();
  const sources = [
    ...sampleSources(simulatedSides(comments, new SeededRandom(seed)), seed, SIMULATED_PAIRS),
    ...sampleSources(hideStances(withStance).filter(canFitHeadOn), seed, HIDDEN_PAIRS),
  ];
  const vectors = await embedSources(sources, encoder, scoring);
  const polarity = fitPolarity(
    comments.contrasts.flatMap(({ subjects }) => subjects),
    vectors,
  );
  return {
    polarity,
    mixed: mapRegressions(fitRegressions(sources, { vectors, polarity, prior: null }), shunOpposites),
  };
}
