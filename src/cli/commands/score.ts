import { counted } from '../../domain/counted.js';
import { readConsistently } from '../../services/graph/read-consistently.js';
import { scoreDataset } from '../../services/prediction/score-dataset.js';
import { withApp } from '../with-app.js';

export async function run(options: { dataset: string; model?: string }): Promise<void> {
  const { model, sides, newSides, pairs } = await withApp((app) =>
    readConsistently(app, (reading) => scoreDataset(reading, options.dataset, options.model)),
  );
  process.stdout.write(
    `${model} has scored ${counted(pairs, 'pair')} on ${counted(sides, 'side')} of ${options.dataset} (newly: ${newSides}).\n`,
  );
}
