import type { EncoderDefinition } from '../../neural/inference/text-encoder.js';
import { fitCascade } from '../cascade/fit-cascade.js';
import { gatherOpinions } from '../cascade/gather-opinions.js';
import type { EncoderPool } from '../files/encoder-pool.js';
import type { ScorerDefinition } from '../files/scorer-definition.js';
import { fitHead } from '../head/fit-head.js';
import { headScorer } from '../head/head-scorer.js';
import type { ResolvedRecipe } from './resolve-recipe.js';
import type { TrainingEnvironment } from './training-environment.js';
import type { TrainingSide } from './training-side.js';
import { tuneEncoder } from './tune-encoder.js';

export interface Fitting extends TrainingEnvironment {
  readonly dev: readonly TrainingSide[];
  readonly encoders: EncoderPool;
}

type HeadDefinition = Extract<ScorerDefinition, { kind: 'head' }>;

/** Adapters learn from the train sides, and heads from the dev sides, which the adapters have not seen. */
export async function fitScorer(
  { recipe, seed, wordVectors }: ResolvedRecipe,
  train: readonly TrainingSide[],
  fitting: Fitting,
): Promise<ScorerDefinition> {
  switch (recipe.kind) {
    case 'majority':
    case 'tfidf':
      return { kind: recipe.kind };
    case 'random':
      return { kind: 'random', seed };
    case 'words':
      return { kind: 'words', ...wordVectors! };
    case 'encoder':
      return { kind: 'encoder', encoder: (await tuneEncoder(recipe.encoder, { train, seed }, fitting)).definition };
    case 'head': {
      const first = await tuneEncoder(recipe.encoder, { train, seed }, fitting);
      const second =
        recipe.crossEncoder &&
        (await tuneEncoder(recipe.crossEncoder, { train, seed, firstStage: first.impressions }, fitting));
      return fitHeads(first.definition, second?.definition, { seed, prior: null }, fitting);
    }
  }
}

/** Keeps the encoders, and moves the heads as far as the dev sides' labels warrant. */
export async function refitScorer(scorer: ScorerDefinition, seed: number, fitting: Fitting): Promise<ScorerDefinition> {
  if (scorer.kind !== 'head') return scorer;
  return fitHeads(scorer.encoder, scorer.cascade?.encoder, { seed, prior: scorer }, fitting);
}

async function fitHeads(
  encoder: EncoderDefinition,
  crossEncoder: EncoderDefinition | undefined,
  { seed, prior }: { seed: number; prior: HeadDefinition | null },
  fitting: Fitting,
): Promise<HeadDefinition> {
  const { dev, encoders } = fitting;
  const opened = encoders.open(encoder);
  const head = await fitHead(dev, { encoder: opened, seed, prior: prior?.head ?? null }, fitting);
  if (!crossEncoder) return { kind: 'head', encoder, head, cascade: null };
  const sides = dev.map(({ texts }) => texts);
  const opinions = await gatherOpinions(headScorer(opened, head), encoders.open(crossEncoder), sides, fitting);
  const coefficients = fitCascade(dev, opinions, prior?.cascade?.coefficients);
  return { kind: 'head', encoder, head, cascade: { encoder: crossEncoder, coefficients } };
}
