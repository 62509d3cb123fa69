import type { AgreementStatistics } from '../../annotation/agreement/measure-agreement.js';
import { DEFAULT_BOOTSTRAP } from '../../domain/bootstrap.js';
import { PAPER_PROTOCOL, type Protocol } from '../../domain/protocol.js';
import { agreement, type Estimate, intervalOf } from '../analysis/agreement.js';
import { categories, pairLabelCounts } from '../analysis/categories.js';
import { modelFit, qualityReport, type QualityReport } from '../analysis/quality-report.js';
import { labelSourceOf } from '../analysis/side-labels.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { Reading } from '../graph/reading.js';
import type { ExportFile, ExportOptions } from './export-file.js';

const STATISTICS: Record<keyof AgreementStatistics, string> = {
  observed: 'Observed agreement',
  fleissKappa: "Fleiss' κ",
  krippendorffAlpha: "Krippendorff's α",
  gwetAc1: "Gwet's AC1",
  meanAnnotatorKappa: 'Mean annotator-κ',
  stanceAccuracy: 'Stance accuracy',
};

/** What a reader of a published dataset needs in order to judge it, as Markdown. It names no annotator. */
export async function dataCard(reading: Reading, dataset: DatasetNode, options: ExportOptions): Promise<ExportFile> {
  const quality = await qualityReport(reading, dataset, options.protocol);
  const { protocol } = quality;
  const { counts } = dataset;
  const sidesFrom = (source: string | null): number =>
    dataset.sides.filter((side) => labelSourceOf(side, protocol) === source).length;
  const sections = [
    `# Data card: ${escapeMarkdown(dataset.name)}`,
    ...(dataset.description ? [escapeMarkdown(dataset.description)] : []),
    `Exported by kpgraph from revision ${dataset.revision} of the dataset. The method follows Bar-Haim et al., "From Arguments to Key Points: Towards Automatic Argument Summarization" (ACL 2020).`,
    '## Counts',
    table(
      ['Topics', 'Key points', 'Arguments', 'Published labels', 'Annotators', 'Judgments'],
      [
        [
          counts.topics,
          counts.keyPoints,
          counts.arguments,
          counts.publishedLabels,
          counts.annotators,
          counts.judgments,
        ],
      ],
    ),
    '## Labels',
    `Sides labelled from judgments: ${sidesFrom('JUDGMENTS')}. From published labels: ${sidesFrom('PUBLISHED')}. Without labels: ${sidesFrom(null)}.`,
    table(
      ['Category', 'Arguments', 'Share of labelled'],
      (await categories(reading, dataset, protocol)).map(({ category, count, share }) => [
        category,
        count,
        share === null ? '' : `${(100 * share).toFixed(1)}%`,
      ]),
    ),
    table(
      ['Pair label', 'Pairs'],
      (await pairLabelCounts(reading, dataset, protocol)).map(({ label, count }) => [label, count]),
    ),
    ...(options.minMatches
      ? [
          `The exported files leave out key points with fewer than ${options.minMatches} matches. The figures here include them.`,
        ]
      : []),
    ...(counts.judgments > 0 ? await judgmentSections(reading, quality) : []),
    ...(options.pseudonyms
      ? ["Annotators are named by pseudonyms, and the platform's ids and times of their answers are left out."]
      : []),
  ];
  return { name: 'DATA_CARD.md', chunks: [`${sections.join('\n\n')}\n`] };
}

async function judgmentSections(reading: Reading, quality: QualityReport): Promise<string[]> {
  const { dataset, protocol } = quality;
  const measured = await agreement(reading, dataset, protocol);
  const fit = await modelFit(reading, dataset, protocol);
  const statistics = Object.entries(STATISTICS).map(async ([name, title]) => [
    title,
    ...(await describeEstimate(measured[name as keyof AgreementStatistics])),
  ]);
  return [
    '## Protocol',
    table(
      ['Setting', 'Value', "The paper's"],
      (Object.keys(PAPER_PROTOCOL) as (keyof Protocol)[]).map((name) => [
        name,
        protocol[name] ?? 'by side',
        PAPER_PROTOCOL[name] ?? 'by side',
      ]),
    ),
    ...(fit
      ? [`${fit.method} ${fit.converged ? 'converged' : 'had not converged'} after ${fit.iterations} iterations.`]
      : []),
    '## Exclusions',
    `Of ${quality.judgments} judgments, ${quality.validJudgments} are valid, and ${quality.labeledArguments} arguments have enough of them.`,
    ...(quality.diagnosis ? [quality.diagnosis] : []),
    table(
      ['Reason', 'Judgments', 'Annotators'],
      quality.exclusions.map(({ reason, judgments, annotators }) => [reason, judgments, annotators ?? '']),
    ),
    '## Agreement',
    `Over ${measured.decisions} decisions on ${measured.pairs} pairs of ${measured.arguments} arguments. Intervals are percentiles of ${DEFAULT_BOOTSTRAP.samples} resamples of the arguments, with seed ${DEFAULT_BOOTSTRAP.seed}.`,
    table(['Statistic', 'Value', '95% interval'], await Promise.all(statistics)),
  ];
}

async function describeEstimate(estimate: Estimate): Promise<string[]> {
  if (estimate.value === null) return [`Undefined. ${estimate.undefinedBecause}`, ''];
  const interval = (await intervalOf(estimate))!;
  return [
    estimate.value.toFixed(3),
    interval.lower === null
      ? interval.undefinedBecause
      : `${interval.lower.toFixed(3)} to ${interval.upper.toFixed(3)}`,
  ];
}

function table(header: readonly string[], rows: readonly (string | number)[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|&~]/g, '\\$&');
}
