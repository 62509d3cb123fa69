import type { AttributeFilter } from '../../domain/attribute.js';
import { KpgraphError } from '../../domain/errors.js';
import type { ProtocolOverrides } from '../../domain/protocol.js';
import type { Stance } from '../../domain/stance.js';
import { mapInSteps, runInSlices } from '../../domain/steps.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { type Matcher, type MatcherRequest, resolveMatcher } from '../prediction/matcher.js';
import { predictedSummary } from '../prediction/side-prediction.js';
import { storedPartScores } from '../prediction/side-scores.js';
import { checkSource } from './check-source.js';
import { labeledSummary } from './labeled-summary.js';
import { narrowSummary } from './narrow-summary.js';
import type { Summary } from './summary.js';

export type SummaryStatus =
  'READY' | 'NO_KEY_POINTS' | 'NO_ARGUMENTS' | 'NOT_LABELED' | 'NOT_SCORED' | 'MODEL_UNAVAILABLE';

export interface SummaryRow {
  topic: string;
  split: string | null;
  stance: Stance;
  keyPointKey: string | null;
  keyPoint: string | null;
  count: number | null;
  share: number | null;
  base: number | null;
  model: string | null;
  status: SummaryStatus;
  message: string | null;
}

export interface SummaryRowsRequest {
  source?: 'LABELS' | 'MODEL' | null;
  protocol?: ProtocolOverrides | null;
  matcher?: MatcherRequest | null;
  scoreMissing?: boolean | null;
  attributes?: AttributeFilter | null;
}

type Unavailable = Pick<SummaryRow, 'status' | 'message'>;

/** One row for each key point of each side. A side without a summary still has rows, whose status says why. */
export async function summaryRows(
  reading: Reading,
  dataset: DatasetNode,
  request: SummaryRowsRequest,
): Promise<SummaryRow[]> {
  const source = request.source ?? (request.matcher ? 'MODEL' : 'LABELS');
  checkSource(source, request);
  const matcher = source === 'MODEL' ? await resolveMatcher(reading, dataset, request.matcher) : null;

  async function summarize(side: SideNode): Promise<Summary | Unavailable> {
    if (side.keyPoints.length === 0) return { status: 'NO_KEY_POINTS', message: 'The side has no key points.' };
    if (side.argumentCount === 0) return { status: 'NO_ARGUMENTS', message: 'The side has no arguments.' };
    if (matcher) return predictIfPossible(reading, side, matcher, request.scoreMissing ?? false);
    const summary = await labeledSummary(reading, side, request.protocol);
    if (summary.argumentCount > 0) return summary;
    return { status: 'NOT_LABELED', message: 'No argument of the side has a label under this protocol.' };
  }

  const summaries = await Promise.all(
    dataset.sides.map(async (side) => {
      const summary = await summarize(side);
      return 'status' in summary ? summary : narrowSummary(reading, summary, request.attributes);
    }),
  );
  function rowsOf(side: SideNode, index: number): SummaryRow[] {
    const summary = summaries[index];
    const common = {
      topic: side.topic.text,
      split: side.topic.split,
      stance: side.stance,
      model: matcher?.model.name ?? null,
    };
    if ('status' in summary) {
      const blank = { ...common, ...summary, keyPointKey: null, keyPoint: null, count: null, share: null, base: null };
      return side.keyPoints.length === 0
        ? [blank]
        : side.keyPoints.map(({ key, text }) => ({ ...blank, keyPointKey: key, keyPoint: text }));
    }
    return summary.entries.map(({ keyPoint, count, share }) => ({
      keyPointKey: keyPoint.key,
      keyPoint: keyPoint.text,
      count,
      share,
      base: summary.argumentCount,
      status: 'READY',
      message: null,
      ...common,
    }));
  }
  return (await runInSlices(mapInSteps(dataset.sides, rowsOf))).flat();
}

async function predictIfPossible(
  reading: Reading,
  side: SideNode,
  matcher: Matcher,
  scoreMissing: boolean,
): Promise<Summary | Unavailable> {
  if (!scoreMissing && !(await storedPartScores(reading, side, matcher))) {
    return {
      status: 'NOT_SCORED',
      message: `${matcher.model.name} has not scored this side. Run kpgraph score, or pass scoreMissing: true.`,
    };
  }
  try {
    return await predictedSummary(reading, side, matcher);
  } catch (error) {
    if (!(error instanceof KpgraphError) || error.code !== 'MODEL_UNAVAILABLE') throw error;
    return { status: 'MODEL_UNAVAILABLE', message: error.message };
  }
}
