import { readConsistently } from '../../services/graph/read-consistently.js';
import { scoreDataset } from '../../services/prediction/score-dataset.js';
import { withApp } from '../with-app.js';

export async function run(options: { dataset: string; model?: string }): Promise<void> {
  const { model, sides, newSides, pairs } = await withApp((app) =>
    readConsistently(app, (reading) => scoreDataset(reading, options.dataset, options.model)),
  );
  process.stdout.write(
    `${model} has scored ${pairs.toLocaleString('en')} pairs on ${sides} sides of ${options.dataset}; ${newSides} sides were new.\n`,
  );
}
