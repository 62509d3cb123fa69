import { writeFile } from 'node:fs/promises';
import { makeFolds, PAPER_FOLDS, PAPER_SHARES } from '../../evaluation/split-topics.js';
import { DEFAULT_SEED } from '../../matching/training/presets.js';
import { Reading } from '../../services/graph/reading.js';
import { assignSplits } from '../../services/training/assign-splits.js';
import { formatTable } from '../format-table.js';
import { withApp } from '../with-app.js';

interface Options {
  dataset: string;
  seed?: number;
  dev?: number;
  test?: number;
  folds?: number;
  out?: string;
}

export async function run({
  dataset,
  seed = DEFAULT_SEED,
  dev = PAPER_SHARES.dev,
  test = PAPER_SHARES.test,
  folds,
  out,
}: Options): Promise<void> {
  if (folds === undefined && out === undefined) {
    const splits = await withApp((app) => assignSplits(app, dataset, { dev, test }, seed));
    const rows = (['train', 'dev', 'test'] as const).flatMap((split) => splits[split].map((topic) => [split, topic]));
    return void process.stdout.write(formatTable(['Split', 'Topic'], rows));
  }
  const { topics } = await withApp((app) => new Reading(app).existingDataset(dataset));
  const json = `${JSON.stringify(
    makeFolds(
      topics.map(({ text }) => text),
      folds ?? PAPER_FOLDS,
      dev,
      seed,
    ),
    null,
    2,
  )}\n`;
  if (out === undefined) process.stdout.write(json);
  else await writeFile(out, json);
}
