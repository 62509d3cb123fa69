import { type Bootstrap, type BootstrapRequest, resolveBootstrap } from '../../domain/bootstrap.js';
import type { Interval } from '../../domain/interval.js';
import { runInSlices } from '../../domain/steps.js';
import { argumentCounts, type Counts, sumCounts } from '../../evaluation/argument-counts.js';
import { evaluateSides, type Evaluation } from '../../evaluation/evaluate-sides.js';
import { type ErrorKind, findErrors } from '../../evaluation/find-errors.js';
import { precisionRecallCurve, type PrecisionRecallCurve } from '../../evaluation/precision-recall-curve.js';
import { type Measure, metricIntervals, pairedTest } from '../../evaluation/resample.js';
import { ArgumentNode, type KeyPointNode, type TopicNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { compareKeys, listingOf, type Page, type PageRequest, paginate, type SortKey } from '../listing/paginate.js';
import type { EvaluationReport } from './evaluate.js';
import { type ScoredSide, topicsOf } from './labeled-sides.js';

export interface ResamplingRequest extends BootstrapRequest {
  unit?: 'ARGUMENT' | 'TOPIC' | null;
}

export type TopicEvaluation = Evaluation & { topic: TopicNode };
export type DescribedInterval = Interval & Bootstrap;

export interface Difference {
  first: EvaluationReport;
  second: EvaluationReport;
  f1Difference: number | null;
  interval: DescribedInterval;
  pValue: number | null;
}

export interface MatchError {
  argument: ArgumentNode;
  keyPoint: KeyPointNode;
  score: number | null;
}

function byTopic({ sides }: EvaluationReport): [TopicNode, ScoredSide[]][] {
  return topicsOf(sides).map((topic) => [topic, sides.filter(({ side }) => side.topic === topic)]);
}

export function topicEvaluations(report: EvaluationReport): TopicEvaluation[] {
  return byTopic(report).map(([topic, sides]) => ({ ...evaluateSides(sides, report.selection), topic }));
}

export function curveOf({ sides, selection }: EvaluationReport): PrecisionRecallCurve {
  return precisionRecallCurve(sides, selection);
}

function unitsOf(report: EvaluationReport, { unit }: ResamplingRequest): Counts[] {
  const countsOf = (sides: readonly ScoredSide[]): Counts[] =>
    sides.flatMap((side) => argumentCounts(side, report.selection));
  return unit === 'TOPIC' ? byTopic(report).map(([, sides]) => sumCounts(countsOf(sides))) : countsOf(report.sides);
}

export async function intervalsOf(
  report: EvaluationReport,
  request: ResamplingRequest,
): Promise<Record<Measure, DescribedInterval>> {
  const bootstrap = resolveBootstrap(request);
  const intervals = await runInSlices(metricIntervals(unitsOf(report, request), bootstrap));
  return Object.fromEntries(
    Object.entries(intervals).map(([measure, interval]) => [measure, { ...bootstrap, ...interval }]),
  ) as Record<Measure, DescribedInterval>;
}

/** A paired test for every two of the reports, which must be of the same topics. */
export async function differences(
  reports: readonly EvaluationReport[],
  request: ResamplingRequest,
): Promise<Difference[]> {
  const bootstrap = resolveBootstrap(request);
  const units = reports.map((report) => unitsOf(report, request));
  const found: Difference[] = [];
  for (const [one, first] of reports.entries()) {
    for (let other = one + 1; other < reports.length; other++) {
      const { difference, interval, pValue } = await runInSlices(pairedTest(units[one], units[other], bootstrap));
      found.push({
        first,
        second: reports[other],
        f1Difference: difference,
        interval: { ...bootstrap, ...interval },
        pValue,
      });
    }
  }
  return found;
}

/** The surest mistakes first: false matches from the highest score down, missed ones from the lowest up, then unscored ones. */
export async function listErrors(
  reading: Reading,
  report: EvaluationReport,
  request: PageRequest & { kind: ErrorKind },
): Promise<Page<MatchError>> {
  const contents = await Promise.all(report.sides.map(({ side }) => reading.content(side)));
  const errors = report.sides.flatMap((scored, index) =>
    findErrors(scored, report.selection, request.kind).map((pair): MatchError => {
      const { side, scores } = scored;
      const position = Math.floor(pair / side.keyPoints.length);
      return {
        argument: new ArgumentNode(side, position, contents[index].arguments[position]),
        keyPoint: side.keyPoints[pair % side.keyPoints.length],
        score: Number.isNaN(scores.scores[pair]) ? null : scores.scores[pair],
      };
    }),
  );
  const sign = request.kind === 'FALSE_MATCH' ? -1 : 1;
  const sortKey = ({ score, argument, keyPoint }: MatchError): SortKey => [
    Number(score === null),
    sign * (score ?? 0),
    argument.row.id,
    keyPoint.id,
  ];
  errors.sort((a, b) => compareKeys(sortKey(a), sortKey(b)));
  return paginate(listingOf(request.kind, errors, sortKey), request);
}
