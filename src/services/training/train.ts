import { join } from 'node:path';
import type { ProtocolOverrides } from '../../domain/protocol.js';
import { KpgraphError } from '../../domain/errors.js';
import { makeFolds, PAPER_FOLDS, PAPER_SHARES, type TopicSplit } from '../../evaluation/split-topics.js';
import type { CrossValidation } from '../../matching/files/model-card.js';
import { readModelCard, withCrossValidation } from '../../matching/files/model-file.js';
import { crossValidate } from '../../matching/training/cross-validate.js';
import { DEFAULT_PRESET, findPreset } from '../../matching/training/presets.js';
import { type RecipeOptions, resolveSeed } from '../../matching/training/resolve-recipe.js';
import { trainModel } from '../../matching/training/train-model.js';
import type { TrainingEnvironment } from '../../matching/training/training-environment.js';
import { StoredEmbeddings } from '../../store/caches/stored-embeddings.js';
import type { App } from '../app.js';
import { isOnTopics } from '../evaluating/evaluation-warnings.js';
import { topicsOf } from '../evaluating/labeled-sides.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import { readConsistently } from '../graph/read-consistently.js';
import { modelFile } from '../models/manage-models.js';
import { chooseTrainingData, sidesToLearn, type SideToLearn, toFolds } from './training-data.js';

export interface RecipeRequest extends RecipeOptions {
  dataset: string;
  protocol?: ProtocolOverrides;
  folds?: readonly TopicSplit[];
}

/** Returns the model file. With folds, the recipe is also cross-validated, and the file records the results. */
export async function train(
  app: App,
  request: RecipeRequest & { name: string; refit?: string },
): Promise<{ file: Uint8Array; note?: string }> {
  if (request.refit !== undefined && (request.preset !== undefined || request.folds)) {
    throw new KpgraphError(
      'BAD_USER_INPUT',
      "A refit keeps its model's recipe, so it takes neither --preset nor --folds.",
    );
  }
  const refit = request.refit === undefined ? undefined : await modelFile(app, request.refit);
  const needsTrainTopics = !refit && findPreset(request.preset ?? DEFAULT_PRESET).needsTrainTopics;
  const { dataset, sides } = await readLabels(app, request);
  const folds = request.folds && toFolds(dataset, sides, request.folds);
  const { note, ...data } = chooseTrainingData(sides, needsTrainTopics, resolveSeed(request));
  // First, because it checks every fold before it trains any.
  const results = folds && (await crossValidate({ ...request, folds }, environmentOf(app)));
  const file = await trainModel({ ...request, ...data, refit }, environmentOf(app));
  const learnt = refit ? topicsOf(data.dev.filter(isOnTopics(readModelCard(refit).trainTopics))).length : 0;
  const warning = `${request.refit} was trained on ${learnt} of the dev topics, so the refit will be too sure of itself on new ones.`;
  return { file: results ? withCrossValidation(file, results) : file, note: learnt > 0 ? warning : note };
}

/** On the given folds, or on four seeded ones over the labelled topics. */
export async function crossValidateRecipe(
  app: App,
  request: RecipeRequest & { oneAtATime?: boolean },
): Promise<CrossValidation> {
  const { dataset, sides } = await readLabels(app, request);
  const splits =
    request.folds ??
    makeFolds(
      topicsOf(sides).map(({ text }) => text),
      PAPER_FOLDS,
      PAPER_SHARES.dev,
      resolveSeed(request),
    );
  return crossValidate({ ...request, folds: toFolds(dataset, sides, splits) }, environmentOf(app));
}

function readLabels(app: App, request: RecipeRequest): Promise<{ dataset: DatasetNode; sides: SideToLearn[] }> {
  return readConsistently(app, async (reading) => {
    const dataset = await reading.existingDataset(request.dataset);
    return { dataset, sides: await sidesToLearn(reading, dataset, request.protocol) };
  });
}

function environmentOf({ sql, models: { sources }, onProgress }: App): TrainingEnvironment {
  return {
    sources,
    workFolder: join(sources.cacheFolder, 'training'),
    embeddings: new StoredEmbeddings(sql),
    onProgress,
  };
}
