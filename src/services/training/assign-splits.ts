import { splitTopics, type TopicSplit } from '../../evaluation/split-topics.js';
import type { App } from '../app.js';
import { writeDataset } from '../writing/write-dataset.js';

/** Gives every topic of the dataset a split, in place of any that it has. */
export function assignSplits(
  app: App,
  dataset: string,
  shares: { dev: number; test: number },
  seed: number,
): Promise<TopicSplit> {
  return writeDataset(app, dataset, (draft) => {
    const splits = splitTopics(
      draft.dataset.topics.map(({ text }) => text),
      shares,
      seed,
    );
    for (const split of ['train', 'dev', 'test'] as const) {
      for (const text of splits[split]) draft.updateTopic(draft.topic(text), { split });
    }
    return splits;
  });
}
