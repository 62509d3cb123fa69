import type { SideJudgments } from '../../domain/judgments.js';
import { eachOf, type Steps } from '../../domain/steps.js';
import { OBJECT_BYTES } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';
import { type PooledOverlaps, poolOverlaps, type SignedProfile } from '../overlap/pool-overlaps.js';
import { differingArguments } from './differing-arguments.js';
import { sideProfile, WORK } from './side-profile.js';

/** Everything about a dataset's judgments that no protocol changes. */
export interface DatasetProfile {
  readonly sides: readonly SideJudgments[];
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
 * sums are of whole numbers, so an argument whose judgments have changed can be taken out of them without a trace.
 */
export function* profileDataset(
  sides: readonly SideJudgments[],
  annotatorCount: number,
  earlier = NO_PROFILE,
): Steps<DatasetProfile> {
  const { added, removed } = yield* findChanges(earlier.sides, sides);
  const isReused = sizeOf(added) + sizeOf(removed) < sizeOf(sides) && earlier.overlaps.length <= annotatorCount;
  const base = isReused ? earlier : NO_PROFILE;
  const changes = isReused ? [...(yield* signed(added, 1)), ...(yield* signed(removed, -1))] : yield* signed(sides, 1);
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

/** Any two sides can stand as each other's old and new state, though unrelated ones have little in common. */
function* findChanges(
  before: readonly SideJudgments[],
  after: readonly SideJudgments[],
): Steps<Record<'added' | 'removed', SideJudgments[]>> {
  const [added, removed] = [without(after, before), without(before, after)];
  for (let at = 0; at < Math.min(added.length, removed.length); at++)
    [added[at], removed[at]] = yield* differingArguments(added[at], removed[at]);
  return { added, removed };
}

function without(sides: readonly SideJudgments[], others: readonly SideJudgments[]): SideJudgments[] {
  const dropped = new Set(others);
  return sides.filter((side) => !dropped.has(side));
}

function sizeOf(sides: readonly SideJudgments[]): number {
  return sides.reduce((count, side) => count + side.annotator.length, 0);
}

function* signed(sides: readonly SideJudgments[], sign: SignedProfile['sign']): Steps<SignedProfile[]> {
  return (yield* eachOf(sides, sideProfile)).map((profile) => ({ profile, sign }));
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
