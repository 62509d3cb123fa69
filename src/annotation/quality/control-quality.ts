import type { SideJudgments } from '../../domain/judgments.js';
import { EXCLUSIONS, type Exclusion } from '../../domain/labels.js';
import type { Protocol } from '../../domain/protocol.js';
import type { Steps } from '../../domain/steps.js';
import { OBJECT_BYTES, byteSize } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';
import { assessAnnotators } from './assess-annotators.js';
import { countVotes } from './count-votes.js';
import type { Annotator, QualityControl, SideVotes } from './quality-control.js';
import { type SideProfile, WORK, sideProfile } from './side-profile.js';
import { VERDICT, toExclusion, toVerdict } from './verdict.js';

/**
 * Quality control over every side of a dataset. `previous` is any earlier result for the same dataset, under any
 * protocol. It only saves time: a side keeps its `SideVotes` object when nothing that it depends on has changed.
 */
export function* controlQuality(
  sides: readonly SideJudgments[],
  annotators: readonly Annotator[],
  protocol: Protocol,
  previous?: QualityControl,
): Steps<QualityControl> {
  const profiles: SideProfile[] = [];
  for (const side of sides) profiles.push(yield* sideProfile(side));
  const work = yield* poolWork(profiles, annotators.length);
  const { qualities, partnerships } = yield* assessAnnotators(profiles, annotators, work, protocol);

  const verdicts = new Uint8Array(qualities.map(({ exclusion }) => toVerdict(exclusion)));
  const isUnchanged = qualities.map(({ exclusion }, index) => exclusion === previous?.annotators[index]?.exclusion);
  const earlierVotes = new Map(previous?.sides.map((votes) => [votes.judgments, votes]));
  const votes: SideVotes[] = [];
  for (const [index, side] of sides.entries()) {
    const profile = profiles[index];
    const earlier = earlierVotes.get(side);
    const stillHolds =
      earlier?.minJudgments === protocol.minJudgments && profile.annotators.every((at) => isUnchanged[at]);
    votes.push(stillHolds ? earlier : yield* countVotes(side, profile.ownVerdicts, verdicts, protocol.minJudgments));
  }

  return {
    protocol,
    judgments: sum(qualities, (quality) => quality.judgments),
    validJudgments: sum(qualities, (quality) => quality.validJudgments),
    labeledArguments: sum(votes, (side) => side.labeledArguments),
    exclusions: countExclusions(work, verdicts),
    annotators: qualities,
    sides: votes,
    partnerships,
    byteSize: byteSize(partnerships) + 3 * OBJECT_BYTES * qualities.length + sum(votes, (side) => side.byteSize),
    sharedByteSize: sum(profiles, (profile) => profile.byteSize),
  };
}

/** Why the judgment at a position in the side's `SideJudgments` is excluded; null for a valid one. */
export function judgmentExclusion(side: SideVotes, judgment: number): Exclusion | null {
  return toExclusion(side.verdicts[judgment]);
}

function* poolWork(profiles: readonly SideProfile[], annotatorCount: number): Steps<Float64Array> {
  const pooled = new Float64Array(annotatorCount * WORK.columns);
  const cells = sum(profiles, (profile) => profile.work.length);
  yield* inChunks(profiles.length, cells, (from, to) => {
    for (const { annotators, work } of profiles.slice(from, to)) {
      for (let row = 0; row < annotators.length; row++) {
        for (let column = 0; column < WORK.columns; column++) {
          pooled[annotators[row] * WORK.columns + column] += work[row * WORK.columns + column];
        }
      }
    }
  });
  return pooled;
}

function countExclusions(work: Float64Array, annotatorVerdicts: Uint8Array): Record<Exclusion, number> {
  const counts = new Float64Array(VERDICT.valid + 1);
  annotatorVerdicts.forEach((verdict, annotator) => {
    for (let own = 0; own <= VERDICT.valid; own++) {
      counts[Math.min(own, verdict)] += work[annotator * WORK.columns + own];
    }
  });
  return Object.fromEntries(EXCLUSIONS.map((reason, index) => [reason, counts[index]])) as Record<Exclusion, number>;
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}
