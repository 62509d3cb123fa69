import type { SideLabels } from '../../annotation/labels/side-labels.js';
import type { SideVotes } from '../../annotation/quality/quality-control.js';
import { ratioOrNull } from '../../annotation/statistic.js';
import { CATEGORIES, type Category, type LabelSource, PAIR_LABELS, type PairLabel } from '../../domain/labels.js';
import { type Protocol, type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import type { ArgumentNode, KeyPointNode, SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { qualityControl } from './quality-control.js';
import { sideLabels } from './side-labels.js';

export interface LabeledKeyPoint {
  keyPoint: KeyPointNode;
  label: PairLabel;
  votes: number | null;
  raters: number | null;
  share: number | null;
  posterior: number | null;
}

export interface ArgumentLabel {
  category: Category;
  source: LabelSource | null;
  validJudgments: number;
  noneVotes: number | null;
  pairs: LabeledKeyPoint[];
}

export interface LabelsAndVotes {
  labels: SideLabels;
  /** Null for a side without judgments. */
  votes: SideVotes | null;
}

export async function labelsAndVotes(reading: Reading, side: SideNode, protocol: Protocol): Promise<LabelsAndVotes> {
  const [labels, quality] = await Promise.all([
    sideLabels(reading, side, protocol),
    side.judgmentCount > 0 ? qualityControl(reading, side.dataset, protocol) : null,
  ]);
  return { labels, votes: quality?.sides[side.position] ?? null };
}

export async function argumentLabel(
  reading: Reading,
  { side, position }: ArgumentNode,
  overrides?: ProtocolOverrides | null,
): Promise<ArgumentLabel> {
  const ofSide = reading.once(`labels-and-votes:${side.id}:${JSON.stringify(overrides)}`, () =>
    labelsAndVotes(reading, side, resolveProtocol(side.dataset.protocol, overrides)),
  );
  return describeLabel(side, position, await ofSide);
}

/** Votes are shown only beside the labels that they produced. */
export function describeLabel(side: SideNode, argument: number, { labels, votes }: LabelsAndVotes): ArgumentLabel {
  const counted = labels.source === 'JUDGMENTS' ? votes : null;
  return {
    category: CATEGORIES[labels.categories[argument]],
    source: labels.source,
    validJudgments: votes?.validJudgments[argument] ?? 0,
    noneVotes: counted?.noneVotes[argument] ?? null,
    pairs: side.keyPoints.map((keyPoint) => {
      const pair = argument * labels.keyPointCount + keyPoint.position;
      const posterior = labels.posteriors?.[pair] ?? NaN;
      return {
        keyPoint,
        label: PAIR_LABELS[labels.pairs[pair]],
        votes: counted?.votes[pair] ?? null,
        raters: counted?.raters[pair] ?? null,
        share: counted && ratioOrNull(counted.votes[pair], counted.raters[pair]),
        posterior: Number.isNaN(posterior) ? null : posterior,
      };
    }),
  };
}
