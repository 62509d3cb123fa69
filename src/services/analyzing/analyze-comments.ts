import { KpgraphError, quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { isNonAnswer } from '../../domain/non-answer.js';
import type { Report } from '../../domain/report.js';
import type { InputFile } from '../../formats/inputs.js';
import { type ListedKeyPoint, readKeyPointList } from '../../formats/key-point-list.js';
import { inBatches } from '../../store/in-batches.js';
import { attributeCounts } from '../analysis/attribute-counts.js';
import { breakDown } from '../analysis/breakdown.js';
import type { App } from '../app.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import { readConsistently } from '../graph/read-consistently.js';
import type { Reading } from '../graph/reading.js';
import { importFiles, type ImportReport, type ImportRequest } from '../importing/import-files.js';
import { findModel } from '../prediction/matcher.js';
import { attributesMeant, buildReport, type ReportRequest } from '../reporting/build-report.js';
import { acceptProposals } from '../reviewing/decide-proposals.js';
import { discoverProposals } from '../reviewing/discover-proposals.js';
import type { DiscoverRequest } from '../reviewing/resolve-discovery.js';
import { deleteDataset, updateDataset } from '../writing/edit-datasets.js';
import { writeDataset } from '../writing/write-dataset.js';
import { applyKeyPoints, loneTopic } from './apply-key-points.js';
import { needsMultilingual } from './choose-model.js';
import { notesOnReading } from './reading-notes.js';

export interface AnalysisRequest
  extends Pick<DiscoverRequest, 'model' | 'granularity' | 'maxKeyPoints'>, Pick<ReportRequest, 'by' | 'weighted'> {
  comments: ImportRequest;
  /** Whether the dataset may take a number after its name, if that is taken. */
  mayRename: boolean;
  keyPoints?: InputFile;
  /** Also on sides that were given key points. */
  discover?: boolean;
  onNote(this: void, note: string): void;
}

/** The report is null after a dry run. If a step fails, the new dataset is deleted again. */
export async function analyzeComments(
  app: App,
  request: AnalysisRequest,
): Promise<{ imported: ImportReport; report: Report | null }> {
  const notes: string[] = [];
  const listed = request.keyPoints ? await readKeyPointList(request.keyPoints, notes) : [];
  await readConsistently(app, (reading) => findModel(reading, null, request.model));
  const imported = await importAsNew(app, request, loneTopic(listed));
  [...notes, ...imported.notes].forEach((note) => request.onNote(note));
  if (imported.dryRun) return { imported, report: null };
  const { globalId } = await readConsistently(app, (reading) => reading.existingDataset(imported.dataset));
  try {
    return { imported, report: await summarize(app, imported.dataset, listed, request) };
  } catch (error) {
    await deleteDataset(app, { id: globalId, confirm: true }).catch(() => undefined);
    throw error;
  }
}

async function importAsNew(
  app: App,
  { comments, mayRename }: AnalysisRequest,
  fallbackTopic: string | undefined,
): Promise<ImportReport> {
  for (let number = 1; ; number++) {
    const dataset = number === 1 ? comments.dataset : `${comments.dataset}-${number}`;
    const own = { dataset, mustBeNew: true, keepEmpty: true, topicOptional: true, fallbackTopic };
    const report = await importFiles(app, { ...comments, ...own, onProgress: app.onProgress }).catch(
      (error: unknown) => {
        if (mayRename && error instanceof KpgraphError && error.code === 'CONFLICT' && error.path[0] === 'dataset')
          return null;
        throw error;
      },
    );
    if (report) return report;
  }
}

async function summarize(
  app: App,
  name: string,
  listed: readonly ListedKeyPoint[],
  request: AnalysisRequest,
): Promise<Report> {
  const read = <T>(work: (reading: Reading, dataset: DatasetNode) => T | Promise<T>): Promise<T> =>
    readConsistently(app, async (reading) => work(reading, await reading.existingDataset(name)));
  const { granularity, maxKeyPoints, by, weighted, onNote } = request;

  const answers = await read((reading, dataset) => checkedAnswers(reading, dataset, request));
  const model = request.model ?? (needsMultilingual(answers) ? 'multilingual' : null);
  if (model && !request.model) onNote('Many comments are not in English, so the model is multilingual. See --model.');
  if (model) await updateDataset(app, { id: await read((_, { globalId }) => globalId), defaultModel: model });
  (await read((reading, dataset) => notesOnReading(reading, dataset, weighted !== false))).forEach(onNote);
  if (listed.length > 0) (await writeDataset(app, name, (draft) => applyKeyPoints(draft, listed))).forEach(onNote);

  const sides = await read((_, dataset) => dataset.sides);
  const open = sides.filter(({ keyPoints }) => request.discover || keyPoints.length === 0);
  if (open.length === 0 && (granularity ?? maxKeyPoints))
    onNote('Nothing was discovered, since every side has key points. Add --discover to find what they miss.');
  if (open.length > 0 && open.length < sides.length)
    onNote(`Discovering key points for the ${open.length} of ${sides.length} sides that were given none.`);
  if (open.length > 0) {
    const discovery = { dataset: name, among: open.map(({ id }) => id), model, granularity, maxKeyPoints };
    const found = await discoverProposals(app, discovery, app.onProgress);
    for (const ids of inBatches(found, LIMITS.bulkRows)) await acceptProposals(app, { ids });
  }
  return read((reading, dataset) =>
    buildReport(reading, dataset, { source: 'MODEL', matcher: { model }, by, weighted }),
  );
}

/** Whatever would stop the report is found before the model has run for minutes. */
async function checkedAnswers(
  reading: Reading,
  dataset: DatasetNode,
  { by, weighted, comments }: AnalysisRequest,
): Promise<string[]> {
  const known = (await attributeCounts(reading, dataset)).map(({ name }) => name);
  const attributes = by ? attributesMeant(by, known) : [];
  const answers = [];
  for (const side of dataset.sides) {
    const base = (await reading.content(side)).arguments.filter(({ text }) => !isNonAnswer(text));
    for (const attribute of [null, ...attributes]) await breakDown(base, () => [], [], { attribute, weighted });
    answers.push(base.map(({ text }) => text));
  }
  if (answers.some((texts) => texts.length > 0)) return answers.flat();
  const names = comments.files.map(({ name }) => quote(name)).join(', ');
  throw new KpgraphError('BAD_FILE', `There is no comment to analyze in ${names}: no row has an answer.`);
}
