import { CATEGORY } from '../../annotation/labels/side-labels.js';
import { remembered } from '../../annotation/remembered.js';
import { meanCoverageCurve } from '../../annotation/summary/mean-coverage-curve.js';
import { type CoveragePoint, summarizeLabels } from '../../annotation/summary/summarize.js';
import { PAIR } from '../../domain/labels.js';
import { type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import { eachOf, runInSlices } from '../../domain/steps.js';
import type { SideNode } from '../graph/nodes.js';
import { type Place, placeOf } from '../graph/place.js';
import type { Reading } from '../graph/reading.js';
import { protocolKey } from './quality-control.js';
import { labelsOfSides, sideLabels } from './side-labels.js';
import { type Summary, toSummary } from './summary.js';

const summaryOf = remembered(summarizeLabels);

export async function labeledSummary(
  reading: Reading,
  side: SideNode,
  overrides?: ProtocolOverrides | null,
): Promise<Summary> {
  const protocol = resolveProtocol(side.dataset.protocol, overrides);
  const labels = await sideLabels(reading, side, protocol);
  const isPublished = labels.source === 'PUBLISHED';
  return toSummary(side, await runInSlices(summaryOf(labels)), {
    name: isPublished ? 'published' : protocolKey(protocol),
    revision: isPublished ? side.contentRevision : undefined,
    width: side.keyPoints.length,
    isWanted: () => true,
    isCounted: (argument) => labels.categories[argument] !== CATEGORY.unlabeled,
    isMatch: (pair) => labels.pairs[pair] === PAIR.match,
    model: null,
  });
}

export async function coverageCurve(
  reading: Reading,
  scope: Place,
  overrides?: ProtocolOverrides | null,
): Promise<CoveragePoint[]> {
  const { dataset, sides } = placeOf(scope);
  const labels = await labelsOfSides(reading, sides, resolveProtocol(dataset.protocol, overrides));
  return meanCoverageCurve(await runInSlices(eachOf(labels, summaryOf)));
}
