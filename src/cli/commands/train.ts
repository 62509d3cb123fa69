import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { counted } from '../../domain/counted.js';
import { readModelCard } from '../../matching/files/model-file.js';
import { checkModelName, saveModelFile } from '../../services/models/manage-models.js';
import { train } from '../../services/training/train.js';
import { describeSelection } from '../evaluation-tables.js';
import { formatCell } from '../format-table.js';
import { type RecipeOptions, toRecipeRequest } from '../recipe-options.js';
import { withApp } from '../with-app.js';

export async function run(options: RecipeOptions & { name: string; refit?: string; out?: string }): Promise<void> {
  const { name, refit, out } = options;
  const request = { ...(await toRecipeRequest(options)), name, refit };
  // What could refuse the result is tried first, since training can take long.
  if (out !== undefined) await mkdir(dirname(out), { recursive: true });
  const card = await withApp(async (app) => {
    const isSaved = out === undefined || !app.models.isBuiltIn(name);
    if (isSaved) await checkModelName(app, name, 'TRAINED');
    const { file, note } = await train(app, request);
    if (note) process.stderr.write(`Note: ${note}\n`);
    if (isSaved) await saveModelFile(app, file);
    if (out !== undefined) await writeFile(out, file);
    return readModelCard(file);
  });
  const lines = [
    `${refit ? `Refitted ${refit} as ${name}` : `Trained ${name} (${card.preset}) on ${counted(card.trainTopics.length, 'train topic')}`}, with ${counted(card.devTopics.length, 'dev topic')}.`,
    `Its policy: ${describeSelection(card.selections[card.defaultPolicy])}.`,
    ...(card.crossValidation ? [`Cross-validated F1: ${formatCell(card.crossValidation.mean.chosen.all.f1)}.`] : []),
    ...(out === undefined ? [] : [`Wrote ${out}.`]),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
}
