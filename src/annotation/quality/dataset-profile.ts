import type { SideJudgments } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import { OBJECT_BYTES } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';
import { type PooledOverlaps, poolOverlaps, type SignedProfile } from '../overlap/pool-overlaps.js';
import { type SideProfile, sideProfile, WORK } from './side-profile.js';

/** Everything about a dataset's judgments that no protocol changes. */
export interface DatasetProfile {
  readonly sides: readonly SideProfile[];
  /** A row of `WORK` per annotator. */
  readonly work: Uint32Array;
  readonly overlaps: PooledOverlaps;
  /** Of the sums, apart from the sides. */
  readonly byteSize: number;
}

const NO_PROFILE: DatasetProfile = { sides: [], work: new Uint32Array(), overlaps: [], byteSize: 0 };
const NO_OVERLAPS = new Uint32Array();

/**
 * Adds up the sides' profiles. `earlier` is the result for any other revision of the dataset. It only saves time: the
 * sums are of whole numbers, so a side that has changed can be taken out of them without a trace.
 */
export function* profileDataset(
  judgments: readonly SideJudgments[],
  annotatorCount: number,
  earlier = NO_PROFILE,
): Steps<DatasetProfile> {
  const sides = yield* sideProfile.each(judgments);
  const cellsOf = (profiles: readonly SideProfile[]): number =>
    profiles.reduce((count, { overlaps }) => count + overlaps.cells.length, 0);
  const savesTime = 2 * cellsOf(without(earlier.sides, sides)) < cellsOf(earlier.sides);
  const base = savesTime && earlier.overlaps.length <= annotatorCount ? earlier : NO_PROFILE;
  const changes = [
    ...without(sides, base.sides).map((profile): SignedProfile => ({ profile, sign: 1 })),
    ...without(base.sides, sides).map((profile): SignedProfile => ({ profile, sign: -1 })),
  ];
  const work = yield* poolWork(base.work, changes, annotatorCount);
  const overlaps = yield* poolOverlaps(
    Array.from({ length: annotatorCount }, (_, annotator) => base.overlaps.at(annotator) ?? NO_OVERLAPS),
    changes,
  );
  return {
    sides,
    work,
    overlaps,
    byteSize: overlaps.reduce((bytes, own) => bytes + OBJECT_BYTES + own.byteLength, work.byteLength),
  };
}

function without(profiles: readonly SideProfile[], others: readonly SideProfile[]): SideProfile[] {
  return profiles.filter((profile, index) => profile !== others[index]);
}

function* poolWork(before: Uint32Array, sides: readonly SignedProfile[], annotatorCount: number): Steps<Uint32Array> {
  const { columns } = WORK;
  const pooled = new Uint32Array(annotatorCount * columns);
  pooled.set(before);
  const cells = sides.reduce((count, { profile }) => count + profile.work.length, 0);
  yield* inChunks(sides.length, cells, (from, to) => {
    for (const { profile, sign } of sides.slice(from, to)) {
      const { annotators, work } = profile;
      for (let row = 0; row < annotators.length; row++) {
        for (let column = 0; column < columns; column++) {
          pooled[annotators[row] * columns + column] += sign * work[row * columns + column];
        }
      }
    }
  });
  return pooled;
}
