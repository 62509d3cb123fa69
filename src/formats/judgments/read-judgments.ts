import { counted } from '../../domain/counted.js';
import type { JudgmentRecord } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { requireKey, tidyId } from '../cells/read-key.js';
import { timeReader } from '../cells/time-reader.js';
import { cellOf, columnsOf, sourceOf } from '../columns.js';
import type { Reading } from '../reading.js';
import { detached, isBlank } from '../tables/table.js';
import { annotatorReader } from './annotator-reader.js';
import { type Answer, checkboxReader, listReader, readStanceAnswer, readTick, ticksNone } from './answer-reader.js';
import type { Decisions } from './decisions.js';
import { findColumns } from './find-columns.js';
import { itemReader } from './item-reader.js';
import { fillSlots } from './key-point-slots.js';
import type { Layout } from './layout.js';
import { Sample } from './sample.js';
import type { Vocabulary } from './vocabulary.js';

const NOT_GATHERED_YET: Answer = { answers: [], offered: null, none: false };

/** Reads any platform's table, and gives the number of its rows. */
export function* readJudgments(
  layout: Layout,
  vocabulary: Vocabulary,
  decisions: Decisions,
  reading: Reading,
): Steps<number> {
  const { table } = layout;
  const sample = new Sample(table);
  const fields = reading.fields(columnsOf(table), ['annotator', 'time']);
  const annotator = fields.find('annotator', []) ?? layout.annotator;
  const time = fields.find('time', []) ?? layout.time;
  if (sample.rows.length === 0) return 0;
  yield;

  const { item, answer, none, stanceAnswer, keyPoint } = yield* findColumns({ layout, sample, vocabulary, reading });
  const [answerColumn] = answer.columns;
  const source = sourceOf(table, {
    argumentKey: item.argumentKey ?? item.platformKey,
    text: item.text,
    topic: item.topic,
    stance: item.stance,
    split: item.split,
    annotator,
    time,
    answer: keyPoint ?? answerColumn,
    offered: keyPoint,
    label: keyPoint && answerColumn,
    stanceAnswer: stanceAnswer?.columns[0],
  });
  const note = (text: string): void => reading.note(table, text);
  const itemOf = yield* itemReader(table, item, source, reading);
  const timeOf = yield* timeReader(time, layout.kind === 'report');
  const annotatorOf = annotatorReader(annotator, reading, tidyId);
  const answerOf = answer.checkboxes
    ? checkboxReader(answer.checkboxes, vocabulary, note)
    : listReader(answer.columns, sample, vocabulary, note);

  let unanswered = 0;
  let empty = 0;
  const rows = yield* reading.eachRow(table, (row) => {
    const mark = layout.status(row);
    if (mark === 'UNANSWERED') return void unanswered++;
    const isPassedOver =
      layout.blankIsUnanswered && !mark && answer.columns.every((column) => isBlank(cellOf(row, column)));
    const verdict = keyPoint && readTick(row, answerColumn);
    const read = keyPoint ? NOT_GATHERED_YET : answerOf(row);
    const given = read && item.slots.length > 0 ? fillSlots(read, row, item.slots, vocabulary) : read;
    if (isPassedOver || verdict === null || given === null) return void unanswered++;

    const sourceId = keyPoint ? null : layout.sourceId(row);
    const judgment: JudgmentRecord = {
      source,
      position: row.position,
      item: itemOf(row),
      annotatorKey: annotatorOf(row),
      answers: given.answers,
      offered: given.offered,
      isPartial: keyPoint !== undefined,
      none: given.none || (none !== undefined && ticksNone(row, none, vocabulary)),
      stanceAnswer: readStanceAnswer(row, stanceAnswer),
      mark,
      time: timeOf(row),
      sourceId: sourceId && detached(sourceId),
      replaced: false,
      tickedWithdrawn: false,
    };
    if (keyPoint && !decisions.add(judgment, requireKey(row, keyPoint), verdict === true)) return;
    if (!keyPoint && !mark && !judgment.none && given.answers.length === 0) empty++;
    reading.records.judgments.push(judgment);
  });
  reading.noteLeftOut(table, unanswered, 'that the annotator skipped or did not answer');
  if (empty > 0) note(`${counted(empty, 'judgment')} ticked nothing, which counts as None.`);
  return rows;
}
