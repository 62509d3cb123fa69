import { KpgraphError, quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { Pin } from '../../entities/pin.js';
import { readPinSnapshot } from '../../store/read/read-reviews.js';
import type { App } from '../app.js';
import type { SideNode } from '../graph/nodes.js';
import { readConsistently } from '../graph/read-consistently.js';
import type { Reading } from '../graph/reading.js';
import { chooseSides, type SidesRequest } from '../reviewing/choose-sides.js';
import { sideReview } from '../reviewing/side-review.js';
import { checkText } from '../writing/check-text.js';
import { describeSide } from '../writing/draft.js';
import { writeDataset } from '../writing/write-dataset.js';
import { packSnapshot, unpackSnapshot } from './stored-snapshot.js';
import { type SnapshotRequest, takeSnapshot } from './take-snapshot.js';
import { Tally } from './tally.js';

export interface SidePin {
  name: string;
  revision: number;
  pinnedAt: Date;
  tally(): Promise<Tally>;
}

export interface PinRequest extends SidesRequest, SnapshotRequest {
  name: string;
  /** The revision that the caller has looked at. */
  revision?: number | null;
}

export async function pinsOf(reading: Reading, side: SideNode): Promise<SidePin[]> {
  return (await sideReview(reading, side)).pins.map(({ id, name, pinnedRevision, pinnedAt }) => ({
    name,
    revision: pinnedRevision,
    pinnedAt: new Date(pinnedAt),
    async tally() {
      const { tally } = await reading.cached({ slot: `pin:${id}`, version: 0 }, async () => {
        const { snapshot, bytes } = await unpackSnapshot(await readPinSnapshot(reading.app.sql, id));
        return { tally: await Tally.of(snapshot), byteSize: 4 * bytes };
      });
      return tally;
    },
  }));
}

/** Keeps the summary of each side that has key points, all of one revision. Returns the sides' global ids. */
export async function pinSummary(app: App, request: PinRequest): Promise<string[]> {
  const name = checkText(request.name, 'name', LIMITS.keyCharacters);
  const taken = await readConsistently(app, async (reading) => {
    const dataset = await reading.existingDataset(request.dataset);
    if ((request.revision ?? dataset.revision) !== dataset.revision) {
      const message = `The dataset is at revision ${dataset.revision} now, and its numbers may differ from those of ${request.revision}. Look at them, and pin again.`;
      throw new KpgraphError('CONFLICT', message, ['revision']);
    }
    const sides = chooseSides(dataset, request).filter(({ keyPoints }) => keyPoints.length > 0);
    if (sides.length === 0) throw new KpgraphError('BAD_USER_INPUT', 'There is no summary to pin without key points.');
    const snapshots = await Promise.all(sides.map((side) => takeSnapshot(reading, side, request)));
    const packed = [];
    // One at a time, since each open compressor takes a quarter of a megabyte.
    for (const [index, { id }] of sides.entries())
      packed.push({ sideId: id, pinnedRevision: dataset.revision, snapshot: await packSnapshot(snapshots[index]) });
    return packed;
  });
  return writeDataset(app, request.dataset, async ({ dataset, reading, changes }) => {
    const pinnedAt = new Date();
    const sideIds = [];
    for (const { sideId, ...values } of taken) {
      const side = dataset.sideById.get(sideId);
      if (!side) throw new KpgraphError('CONFLICT', 'A topic was deleted meanwhile. Pin again.');
      if ((await sideReview(reading, side)).pins.some((pin) => pin.name === name)) {
        throw new KpgraphError(
          'CONFLICT',
          `${describeSide(side)} has a pin named ${quote(name)} already, and a pin never changes.`,
          ['name'],
        );
      }
      changes.review.insert(Pin, side, () => ({ ...values, name, pinnedAt }));
      sideIds.push(side.globalId);
    }
    return sideIds;
  });
}
