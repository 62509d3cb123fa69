import type { Selection } from '../../domain/matching.js';
import type { Model } from '../../matching/model.js';
import { resolveSelection, type SelectionInput } from '../../matching/resolve-selection.js';
import type { Reading } from '../graph/reading.js';

export interface MatcherRequest extends SelectionInput {
  model?: string | null;
}

/** A model, and how key points are selected from its scores. */
export interface Matcher {
  model: Model;
  selection: Selection;
  /** Names both in cache keys. */
  key: string;
}

export function findModel(reading: Reading, name?: string | null): Promise<Model> {
  const { models } = reading.app;
  const wanted = name ?? models.defaultName;
  return reading.once(`model:${wanted}`, () => models.find(wanted));
}

export async function resolveMatcher(reading: Reading, request?: MatcherRequest | null): Promise<Matcher> {
  const model = await findModel(reading, request?.model);
  return toMatcher(model, resolveSelection(model, request ?? {}));
}

export function toMatcher(model: Model, selection: Selection): Matcher {
  return {
    model,
    selection,
    key: `${model.fingerprint}:${selection.policy}:${selection.threshold}:${selection.upperThreshold}`,
  };
}
