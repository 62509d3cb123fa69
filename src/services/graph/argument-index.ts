import { runInSlices, type Steps } from '../../domain/steps.js';
import type { SideContent } from '../../store/read/read-contents.js';
import type { DatasetNode } from './dataset-node.js';
import { ArgumentNode } from './nodes.js';
import type { Reading } from './reading.js';

interface Place {
  sideId: number;
  position: number;
}

export interface ArgumentIndex {
  byKey: ReadonlyMap<string, Place>;
  byId: ReadonlyMap<number, Place>;
  byteSize: number;
}

const BYTES_PER_ARGUMENT = 130;

/** Where each of a dataset's arguments is. New judgments leave it cached. */
export function argumentIndex(reading: Reading, dataset: DatasetNode): Promise<ArgumentIndex> {
  return reading.cached({ slot: `argument-index:${dataset.id}`, version: dataset.contentRevision }, async () =>
    runInSlices(buildIndex(dataset, await Promise.all(dataset.sides.map((side) => reading.content(side))))),
  );
}

/** By the user's key, or by row id. */
export async function findArgument(
  reading: Reading,
  dataset: DatasetNode,
  key: string | number,
): Promise<ArgumentNode | null> {
  const index = await argumentIndex(reading, dataset);
  const place = typeof key === 'string' ? index.byKey.get(key) : index.byId.get(key);
  if (!place) return null;
  const side = dataset.sideById.get(place.sideId)!;
  return new ArgumentNode(side, place.position, (await reading.content(side)).arguments[place.position]);
}

function* buildIndex(dataset: DatasetNode, contents: readonly SideContent[]): Steps<ArgumentIndex> {
  const byKey = new Map<string, Place>();
  const byId = new Map<number, Place>();
  for (const side of dataset.sides) {
    for (const [position, { id, key }] of contents[side.position].arguments.entries()) {
      const place = { sideId: side.id, position };
      byKey.set(key, place);
      byId.set(id, place);
      if (position % 4096 === 0) yield;
    }
  }
  return { byKey, byId, byteSize: byId.size * BYTES_PER_ARGUMENT };
}
