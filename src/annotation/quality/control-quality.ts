import { EXCLUSIONS, type Exclusion } from '../../domain/labels.js';
import type { Protocol } from '../../domain/protocol.js';
import type { Steps } from '../../domain/steps.js';
import { OBJECT_BYTES, byteSize } from '../byte-size.js';
import { assessAnnotators } from './assess-annotators.js';
import { countVotes } from './count-votes.js';
import type { DatasetProfile } from './dataset-profile.js';
import type { Annotator, QualityControl, SideVotes } from './quality-control.js';
import { WORK } from './side-profile.js';
import { VERDICT, toExclusion, toVerdict } from './verdict.js';

/**
 * Quality control over every side of a dataset. `previous` is any earlier result for the same dataset, under any
 * protocol. It only saves time: a side keeps its `SideVotes` object when nothing that it depends on has changed.
 */
export function* controlQuality(
  profile: DatasetProfile,
  annotators: readonly Annotator[],
  protocol: Protocol,
  previous?: QualityControl,
): Steps<QualityControl> {
  const { qualities, partnerships } = yield* assessAnnotators(profile, annotators, protocol);
  const verdicts = new Uint8Array(qualities.map(({ exclusion }) => toVerdict(exclusion)));
  const hasChanged = qualities.map(({ exclusion }, at) => exclusion !== (previous?.annotators[at]?.exclusion ?? null));
  const hasAnyChanged = hasChanged.includes(true);
  const votes: SideVotes[] = [];
  for (const judgments of profile.sides) {
    const earlier = previous?.sides.at(votes.length);
    const stillHolds =
      earlier?.judgments === judgments &&
      earlier.minJudgments === protocol.minJudgments &&
      !(hasAnyChanged && judgments.annotator.some((at) => hasChanged[at]));
    votes.push(stillHolds ? earlier : yield* countVotes(judgments, verdicts, protocol.minJudgments));
  }

  return {
    protocol,
    judgments: sum(qualities, (quality) => quality.judgments),
    validJudgments: sum(qualities, (quality) => quality.validJudgments),
    labeledArguments: sum(votes, (side) => side.labeledArguments),
    exclusions: countExclusions(profile.work, verdicts),
    annotators: qualities,
    sides: votes,
    partnerships,
    byteSize: byteSize(partnerships) + 3 * OBJECT_BYTES * qualities.length + sum(votes, (side) => side.byteSize),
  };
}

/** Why the judgment at a position in the side's `SideJudgments` is excluded; null for a valid one. */
export function judgmentExclusion(side: SideVotes, judgment: number): Exclusion | null {
  return toExclusion(side.verdicts[judgment]);
}

function countExclusions(work: Uint32Array, annotatorVerdicts: Uint8Array): Record<Exclusion, number> {
  const counts = new Float64Array(VERDICT.valid + 1);
  for (let annotator = 0; annotator < annotatorVerdicts.length; annotator++) {
    for (let own = 0; own <= VERDICT.valid; own++) {
      counts[Math.min(own, annotatorVerdicts[annotator])] += work[annotator * WORK.columns + own];
    }
  }
  return Object.fromEntries(EXCLUSIONS.map((reason, index) => [reason, counts[index]])) as Record<Exclusion, number>;
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}
