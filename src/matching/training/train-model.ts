import { KpgraphError } from '../../domain/errors.js';
import type { ModelContents } from '../files/check-contents.js';
import { EncoderPool } from '../files/encoder-pool.js';
import { readModelFile, writeModelFile } from '../files/model-file.js';
import { tokenLimitOf } from '../files/scorer-definition.js';
import { requireLabels, requireSeparateTopics, topicsOf, usableSides } from './check-sides.js';
import { describeRecipe } from './describe-recipe.js';
import { fitScorer, type Fitting, refitScorer } from './fit-scorer.js';
import { RecentVectors } from './recent-vectors.js';
import { type RecipeOptions, type ResolvedRecipe, resolveRecipe, resolveSeed } from './resolve-recipe.js';
import type { TrainingEnvironment } from './training-environment.js';
import type { TrainingSide } from './training-side.js';
import { tuneSelections } from './tune-selections.js';

/** Sides may come in any order. Those without labels are ignored. */
export interface TrainingData {
  /** For the adapters. Ignored by a refit, and by a preset that needs no train topics. */
  readonly train: readonly TrainingSide[];
  /** For the head and the thresholds. */
  readonly dev: readonly TrainingSide[];
}

export interface TrainingRequest extends RecipeOptions, TrainingData {
  readonly name: string;
  /** A model file whose encoders are kept. It rules out `base` and `vectorsFile`, and `preset` is ignored. */
  readonly refit?: Uint8Array;
}

/** A model file, which the same request always reproduces on one machine. It holds the thread for seconds at a time. */
export async function trainModel(request: TrainingRequest, environment: TrainingEnvironment): Promise<Uint8Array> {
  if (request.refit) return refitModel(request, readModelFile(request.refit), environment);
  return trainByRecipe(request.name, await resolveRecipe(request, environment.sources), request, environment);
}

/** The sides that the recipe learns from. Throws BAD_USER_INPUT if they will not do. */
export function checkData({ needsTrainTopics, recipe }: ResolvedRecipe, data: TrainingData): TrainingData {
  const [train, dev] = [needsTrainTopics ? usableSides(data.train) : [], usableSides(data.dev)];
  if (needsTrainTopics) requireLabels('train', train);
  requireLabels('dev', dev, recipe.kind === 'head');
  requireSeparateTopics({ train, dev });
  return { train, dev };
}

export function trainByRecipe(
  name: string,
  recipe: ResolvedRecipe,
  data: TrainingData,
  environment: TrainingEnvironment,
): Promise<Uint8Array> {
  const { train, dev } = checkData(recipe, data);
  return fitAndWrite(dev, environment, async (fitting) => {
    const scorer = await fitScorer(recipe, train, fitting);
    const card = {
      name,
      description: recipe.description,
      preset: recipe.name,
      ...describeRecipe(recipe),
      trainTopics: topicsOf(train),
      devTopics: topicsOf(dev),
      ...(await tuneSelections(scorer, train, fitting)),
      maxTokens: tokenLimitOf(scorer),
      crossValidation: null,
    };
    return { card, scorer };
  });
}

function refitModel(
  request: TrainingRequest,
  origin: ModelContents,
  environment: TrainingEnvironment,
): Promise<Uint8Array> {
  if (request.base !== undefined || request.vectorsFile !== undefined) {
    const message = "A refit keeps the model's encoder, so it takes neither a base nor word vectors.";
    throw new KpgraphError('BAD_USER_INPUT', message, ['refit']);
  }
  const dev = usableSides(request.dev);
  requireLabels('dev', dev, origin.scorer.kind === 'head');
  return fitAndWrite(dev, environment, async (fitting) => {
    const scorer = await refitScorer(origin.scorer, resolveSeed(request), fitting);
    const card = {
      ...origin.card,
      name: request.name,
      recipe: [...origin.card.recipe, { name: 'refitOf', value: origin.card.name }],
      trainTopics: [...new Set([...origin.card.trainTopics, ...origin.card.devTopics])].sort(),
      devTopics: topicsOf(dev),
      ...(await tuneSelections(scorer, [], fitting)),
      crossValidation: null,
    };
    return { card, scorer };
  });
}

async function fitAndWrite(
  dev: readonly TrainingSide[],
  environment: TrainingEnvironment,
  fit: (fitting: Fitting) => Promise<ModelContents>,
): Promise<Uint8Array> {
  const encoders = new EncoderPool(environment.sources);
  const embeddings = environment.embeddings ?? new RecentVectors();
  try {
    return writeModelFile(await fit({ ...environment, embeddings, dev, encoders }));
  } finally {
    await encoders.close();
  }
}
