import { labelFromPublished } from '../../annotation/labels/label-from-published.js';
import { chooseLabelSource, type SideLabels, unlabeledSide } from '../../annotation/labels/side-labels.js';
import type { LabelSource } from '../../domain/labels.js';
import type { Protocol } from '../../domain/protocol.js';
import { runInSlices } from '../../domain/steps.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { judgmentLabels } from './quality-control.js';

export function labelSourceOf(side: SideNode, { labelSource }: Protocol): LabelSource | null {
  return chooseLabelSource(labelSource, side);
}

/** A side's labels, from the one source that it takes under the protocol. */
export async function sideLabels(reading: Reading, side: SideNode, protocol: Protocol): Promise<SideLabels> {
  const source = labelSourceOf(side, protocol);
  if (source === 'JUDGMENTS') return (await judgmentLabels(reading, side.dataset, protocol)).sides[side.position];
  return reading.cached({ slot: `labels:${source}:${side.id}`, version: side.contentRevision }, async () =>
    source === 'PUBLISHED'
      ? runInSlices(labelFromPublished((await reading.content(side)).publishedLabels!))
      : unlabeledSide(side.argumentCount, side.keyPoints.length),
  );
}

/** The sides are of one dataset. Those labelled by judgments share one look-up, since there may be thousands. */
export async function labelsOfSides(
  reading: Reading,
  sides: readonly SideNode[],
  protocol: Protocol,
): Promise<SideLabels[]> {
  const isJudged = (side: SideNode): boolean => labelSourceOf(side, protocol) === 'JUDGMENTS';
  const [judged, others] = await Promise.all([
    sides.some(isJudged) ? judgmentLabels(reading, sides[0].dataset, protocol) : null,
    Promise.all(sides.filter((side) => !isJudged(side)).map((side) => sideLabels(reading, side, protocol))),
  ]);
  let next = 0;
  return sides.map((side) => (isJudged(side) ? judged!.sides[side.position] : others[next++]));
}
