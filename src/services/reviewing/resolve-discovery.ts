import type { Granularity } from '../../domain/discovery.js';
import { KpgraphError, quote } from '../../domain/errors.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import type { Model } from '../models/model-catalog.js';
import { findModel } from '../prediction/matcher.js';
import { chooseSides, type SidesRequest } from './choose-sides.js';

export interface DiscoverRequest extends SidesRequest {
  /** Only these of the sides, by row id. */
  among?: readonly number[];
  model?: string | null;
  granularity?: Granularity | null;
  maxKeyPoints?: number | null;
}

export interface Discovery {
  request: DiscoverRequest;
  dataset: DatasetNode;
  sides: readonly SideNode[];
  model: Model;
}

/** Finds every fault that does not take running the model. */
export async function resolveDiscovery(reading: Reading, request: DiscoverRequest): Promise<Discovery> {
  if ((request.maxKeyPoints ?? 1) < 1) {
    const message = `maxKeyPoints must be at least 1, but is ${request.maxKeyPoints}.`;
    throw new KpgraphError('BAD_USER_INPUT', message, ['maxKeyPoints']);
  }
  const dataset = await reading.existingDataset(request.dataset);
  const among = request.among && new Set(request.among);
  const sides = chooseSides(dataset, request).filter(({ id }) => among?.has(id) ?? true);
  const model = await findModel(reading, dataset, request.model);
  if (!model.embedder) {
    const message = `The model ${quote(model.name)} has no sentence vectors, so it cannot discover key points. Choose one that has, such as "standard" or "fast".`;
    throw new KpgraphError('BAD_USER_INPUT', message, ['model']);
  }
  return { request, dataset, sides, model };
}
