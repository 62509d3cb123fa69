import { KpgraphError, quote } from '../../domain/errors.js';
import { runInSlices } from '../../domain/steps.js';
import type { Model } from '../model.js';
import type { ScoringContext } from '../scorer.js';
import type { DiscoveredKeyPoint, DiscoveryRequest } from './discovery-request.js';
import { drawSample } from './draw-sample.js';
import { settingsFor } from './granularity-settings.js';
import { prepareSearch } from './prepare-search.js';
import { searchWithMatcher } from './search-with-matcher.js';

/** Short sentences of the texts that stand for the points that they make, the most common first. */
export async function discoverKeyPoints(
  model: Omit<Model, 'selections'> & { readonly selections: Model['selections'] | null },
  request: DiscoveryRequest,
  context: ScoringContext,
): Promise<DiscoveredKeyPoint[]> {
  if (!model.embedder) {
    const message = `The model ${quote(model.name)} has no sentence vectors, so it cannot discover key points. Choose one that has, such as "standard" or "fast".`;
    throw new KpgraphError('BAD_USER_INPUT', message, ['model']);
  }
  const sample = await runInSlices(drawSample(request.texts));
  const sampled = {
    ...request,
    texts: sample.map((index) => request.texts[index]),
    comments: sample.map((index) => request.comments?.[index] ?? index),
  };
  const search = await prepareSearch({ embedder: model.embedder, polarity: model.polarity }, sampled, context);
  const matcher = model.selections && { scorer: model.scorer, selection: model.selections[model.defaultPolicy] };
  const found =
    request.isMixed && matcher
      ? await searchWithMatcher(search, sampled, matcher, context)
      : await search(settingsFor(request));
  return found.map(({ text, source }) => ({ text, source: sample[source] }));
}
