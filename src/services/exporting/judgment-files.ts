import { JUDGMENT_COLUMNS, judgmentRow } from '../../formats/judgments-table.js';
import { csvLines, writeCsv } from '../../formats/write-csv.js';
import { inBatches } from '../../store/in-batches.js';
import { readJudgmentOrigins } from '../../store/read/read-judgment-origins.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import { JudgmentNode, type LoadedSide } from '../graph/judgment-node.js';
import type { Reading } from '../graph/reading.js';
import { corpusFiles } from './argkp-files.js';
import type { ExportFile, ExportOptions } from './export-file.js';

const JUDGMENTS_PER_BATCH = 5000;

/** Every judgment ever stored. Pseudonyms also drop the platform's ids and times, which could be traced to workers. */
export async function judgmentsFile(
  reading: Reading,
  dataset: DatasetNode,
  { pseudonyms }: ExportOptions,
): Promise<ExportFile[]> {
  const sides = await Promise.all(dataset.sides.map((side) => reading.loadedSide(side)));
  const names = pseudonyms ? drawPseudonyms(dataset) : null;

  async function* chunks(): AsyncGenerator<string> {
    yield* writeCsv(JUDGMENT_COLUMNS, []);
    for (const batch of inBatches(everyJudgment(sides), JUDGMENTS_PER_BATCH)) {
      const origins = names
        ? null
        : await readJudgmentOrigins(
            reading.app.sql,
            batch.map(({ id }) => id),
          );
      yield csvLines(
        batch.map((judgment, index) => {
          const { annotator, argument, stanceAnswer, mark, replaced, tickedWithdrawn } = judgment;
          return judgmentRow({
            annotatorKey: names?.[annotator.position] ?? annotator.key,
            argumentKey: argument.key,
            argumentText: argument.text,
            topic: argument.side.topic.text,
            stance: argument.side.stance,
            keyPointKeys: judgment.keyPoints.map(({ key }) => key),
            offeredKeys: judgment.offeredKeyPoints.map(({ key }) => key),
            none: judgment.noneTicked,
            ...{ stanceAnswer, mark, replaced, tickedWithdrawn },
            ...(origins?.[index] ?? { time: null, sourceId: names && `row-${judgment.id}` }),
          });
        }),
      );
    }
  }
  return [{ name: 'judgments.csv', chunks: chunks() }];
}

/** The judgments with the texts that they are about, and any published labels: all that `import` needs to rebuild them. */
export async function judgmentsWithTexts(
  reading: Reading,
  dataset: DatasetNode,
  options: ExportOptions,
): Promise<ExportFile[]> {
  const contents = await Promise.all(dataset.sides.map((side) => reading.content(side)));
  const published = contents.map(({ publishedLabels }) => publishedLabels);
  return [
    ...(await corpusFiles(reading, dataset, dataset.keyPoints, dataset.counts.publishedLabels > 0 ? published : null)),
    ...(await judgmentsFile(reading, dataset, options)),
  ];
}

/** Numbered in the order of arrival, which says nothing of a worker's id and stays the same in later exports. */
function drawPseudonyms({ annotators }: DatasetNode): string[] {
  return annotators.map(({ position }) => `annotator-${String(position + 1).padStart(4, '0')}`);
}

function* everyJudgment(sides: readonly LoadedSide[]): Generator<JudgmentNode> {
  for (const loaded of sides) {
    for (let argument = 0; argument < loaded.side.argumentCount; argument++) {
      yield* JudgmentNode.everOfArgument(loaded, argument).sort((a, b) => a.id - b.id);
    }
  }
}
