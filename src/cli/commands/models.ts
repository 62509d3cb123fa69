import { writeFile } from 'node:fs/promises';
import { PRESETS } from '../../matching/training/presets.js';
import { deleteModel, modelFile, saveModelFile } from '../../services/models/manage-models.js';
import { formatTable } from '../format-table.js';
import { readLocalFile } from '../local-files.js';
import { withApp } from '../with-app.js';

export async function list(): Promise<void> {
  const rows = await withApp(async ({ models }) =>
    (await models.list()).map(({ name, origin, card, fittedTopics, description }) => [
      name === models.defaultName ? `${name} (default)` : name,
      origin.toLowerCase().replace('_', '-'),
      card?.crossValidation?.mean.chosen.all.f1 ?? null,
      String(fittedTopics.length),
      description,
    ]),
  );
  process.stdout.write(formatTable(['Model', 'Origin', 'Cross-validated F1', 'Fitted topics', 'Description'], rows));
  process.stdout.write(
    `\n${formatTable(
      ['Preset', 'Description'],
      PRESETS.map(({ name, description }) => [name, description]),
    )}`,
  );
}

export async function write(name: string, { out }: { out: string }): Promise<void> {
  await writeFile(out, await withApp((app) => modelFile(app, name)));
  process.stderr.write(`Wrote ${out}\n`);
}

export async function add(path: string, { name }: { name?: string }): Promise<void> {
  const file = await readLocalFile(path);
  process.stdout.write(`Saved ${await withApp((app) => saveModelFile(app, file, name))}.\n`);
}

export async function remove(name: string): Promise<void> {
  await withApp((app) => deleteModel(app, name));
  process.stdout.write(`Deleted ${name}.\n`);
}
