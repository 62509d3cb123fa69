import { runInSlices } from '../../domain/steps.js';
import { polarityOf } from '../mixed/polarity.js';
import type { Model } from '../model.js';
import type { ScoringContext } from '../scorer.js';
import { embedAll, type Embedder } from '../scorers/embed-in-chunks.js';
import { chooseKeyPoints } from './choose-key-points.js';
import { combineCosines } from './combine-cosines.js';
import { compareTexts } from './compare-texts.js';
import { contentReader } from './content-words.js';
import type { DiscoveredKeyPoint, DiscoveryRequest } from './discovery-request.js';
import type { Settings } from './granularity-settings.js';
import { listCandidates } from './list-candidates.js';
import type { Wording } from './objective.js';
import { partOpposites } from './part-opposites.js';
import { buildVocabulary } from './vocabulary.js';

/** It proposes nothing from the texts that are `covered`. */
export type Search = (settings: Settings, covered?: readonly boolean[]) => Promise<DiscoveredKeyPoint[]>;

/** Lists the candidates and compares all texts, which takes quadratic time. */
export async function prepareSearch(
  { embedder, polarity }: { embedder: Embedder; polarity: Model['polarity'] },
  request: DiscoveryRequest,
  context: ScoringContext,
): Promise<Search> {
  const vocabulary = await runInSlices(buildVocabulary(request.texts));
  const contentOf = contentReader(request.topic, vocabulary);
  const candidates = await runInSlices(listCandidates(request.texts, vocabulary, contentOf));
  if (candidates.length === 0) return () => Promise.resolve([]);

  const [texts, sampleSize] = [[...request.texts], request.texts.length];
  const addRow = (text: string): number => texts.push(text) - 1;
  const toWording = (text: string): Wording => ({ source: texts.length, row: addRow(text) });
  const choice = {
    options: candidates.map((candidate) => ({
      ...candidate,
      row: candidate.text === texts[candidate.source] ? candidate.source : addRow(candidate.text),
    })),
    given: request.given.map(toWording),
    rejected: request.rejected.map(toWording),
  };
  const vectors = await embedAll(texts, embedder, context);
  let cosines = await runInSlices(combineCosines({ texts, vectors, sampleSize }, contentOf));
  if (request.isMixed && polarity) {
    const polarities = vectors.map((vector) => polarityOf(polarity, vector));
    cosines = await runInSlices(partOpposites(cosines, polarities));
  }
  const similarities = await runInSlices(compareTexts(cosines, sampleSize));
  return (settings, covered = []) => {
    const options = choice.options.filter(({ source }) => !covered[source]);
    return runInSlices(chooseKeyPoints({ ...choice, options }, similarities, settings));
  };
}
