import type { ProtocolOverrides } from '../../domain/protocol.js';
import { Reading } from '../../services/graph/reading.js';
import { updateDataset } from '../../services/writing/edit-datasets.js';
import { withApp } from '../with-app.js';

/** Without settings, the first argument is an empty list. */
export async function run(protocol: ProtocolOverrides, options: { dataset: string }): Promise<void> {
  const saved = await withApp(async (app) => {
    const { globalId } = await new Reading(app).existingDataset(options.dataset);
    if (Object.keys(protocol).length > 0) await updateDataset(app, { id: globalId, protocol });
    return (await new Reading(app).existingDataset(options.dataset)).protocol;
  });
  process.stdout.write(`${JSON.stringify(saved, null, 2)}\n`);
}
