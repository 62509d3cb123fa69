import { consolidate, type JudgmentLabels } from '../../annotation/labels/consolidate.js';
import { controlQuality } from '../../annotation/quality/control-quality.js';
import { type DatasetProfile, profileDataset } from '../../annotation/quality/dataset-profile.js';
import type { QualityControl } from '../../annotation/quality/quality-control.js';
import type { Protocol } from '../../domain/protocol.js';
import { runInSlices } from '../../domain/steps.js';
import type { Sized } from '../../store/caches/memory-cache.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { Reading } from '../graph/reading.js';

const keys = new WeakMap<Protocol, string>();

/** Names a protocol in cache keys. */
export function protocolKey(protocol: Protocol): string {
  if (!keys.has(protocol)) keys.set(protocol, Object.values(protocol).join());
  return keys.get(protocol)!;
}

/** What the judgments say does not depend on which sides take published labels. */
function withoutSource(protocol: Protocol): Protocol {
  return protocol.labelSource === null ? protocol : { ...protocol, labelSource: null };
}

/** Keeps something that depends on a whole dataset and a protocol, until the dataset changes. */
export function perProtocol<T extends Sized>(
  reading: Reading,
  dataset: DatasetNode,
  protocol: Protocol,
  name: string,
  compute: (slot: string) => Promise<T>,
): Promise<T> {
  const slot = `${name}:${dataset.id}:${protocolKey(protocol)}`;
  return reading.cached({ slot, version: dataset.revision }, () => compute(slot));
}

/** Asking for the sides each time keeps them in memory for as long as the dataset is in use. */
export async function datasetProfile(reading: Reading, dataset: DatasetNode): Promise<DatasetProfile> {
  const sides = await Promise.all(dataset.sides.map((side) => reading.loadedSide(side)));
  const slot = `profile:${dataset.id}`;
  return reading.cached({ slot, version: dataset.revision }, () =>
    runInSlices(
      profileDataset(
        sides.map(({ judgments }) => judgments.current),
        dataset.annotators.length,
        reading.app.memory.anyVersion(slot),
      ),
    ),
  );
}

/** After a write, the result for the earlier revision spares the work on the sides that did not change. */
export function qualityControl(reading: Reading, dataset: DatasetNode, given: Protocol): Promise<QualityControl> {
  const protocol = withoutSource(given);
  return perProtocol(reading, dataset, protocol, 'quality', async (slot) => {
    return runInSlices(
      controlQuality(
        await datasetProfile(reading, dataset),
        dataset.annotators.map(({ key, blocked, trusted }) => ({ key, blocked: blocked || !trusted })),
        protocol,
        reading.app.memory.anyVersion(slot),
      ),
    );
  });
}

/** What the judgments say, also of sides that take published labels. */
export function judgmentLabels(reading: Reading, dataset: DatasetNode, protocol: Protocol): Promise<JudgmentLabels> {
  return perProtocol(reading, dataset, withoutSource(protocol), 'judgment-labels', async () =>
    reading.compute(consolidate(await qualityControl(reading, dataset, protocol))),
  );
}
