import type { EntityTarget, ObjectLiteral } from 'typeorm';
import { forEachInSteps, type Steps } from '../../domain/steps.js';
import { Annotator } from '../../entities/annotator.js';
import { Argument } from '../../entities/argument.js';
import { Judgment } from '../../entities/judgment.js';
import { KeyPoint } from '../../entities/key-point.js';
import { PublishedLabel } from '../../entities/published-label.js';
import { Side } from '../../entities/side.js';
import { Topic } from '../../entities/topic.js';
import type { Sql } from '../database.js';
import { inBatches } from '../in-batches.js';
import { type Columns, insertRows, updateRows } from './bulk-rows.js';
import type { ArgumentValues, ChangeSet, JudgmentValues, KeyPointValues, Row } from './change-set.js';

/** One short statement's worth of a change set. Nobody sees its effect until the dataset reaches its revision. */
export interface Addition {
  rows: number;
  apply(sql: Sql): Promise<void>;
}

export const ROWS_PER_ADDITION = 2000;

export const ARGUMENT_COLUMNS: Columns<Argument, ArgumentValues> = {
  sideId: ({ side }) => side.id,
  text: ({ text }) => text,
  quality: ({ quality }) => quality,
  weight: ({ weight }) => weight,
  attributes: ({ attributes }) => JSON.stringify(attributes),
};

function* insertions<Entity extends ObjectLiteral, Value extends object>(
  entity: EntityTarget<Entity>,
  values: readonly Value[],
  columns: Columns<Entity, Value>,
): Generator<Addition> {
  for (const batch of inBatches(values, ROWS_PER_ADDITION)) {
    yield { rows: batch.length, apply: (sql) => insertRows(sql, entity, batch, columns) };
  }
}

/** The topics and sides that a change set adds. */
export function* addedPlaces({ added }: ChangeSet, datasetId: number, revision: number): Generator<Addition> {
  const common = { datasetId: () => datasetId, revision: () => revision };
  yield* insertions(Topic, added.topics, { ...common, text: ({ text }) => text, split: ({ split }) => split });
  yield* insertions(Side, added.sides, { ...common, topicId: ({ topic }) => topic.id, stance: ({ stance }) => stance });
}

/** All else that it adds but judgments, each row after those that it refers to. */
export function* addedContents(changes: ChangeSet, datasetId: number, revision: number): Generator<Addition> {
  const { added } = changes;
  const common = { datasetId: () => datasetId, revision: () => revision };
  const sideText: Columns<KeyPoint, KeyPointValues> = {
    ...common,
    sideId: ({ side }) => side.id,
    key: ({ key }) => key,
    text: ({ text }) => text,
    inferred: ({ inferred }) => inferred,
  };
  yield* insertions(KeyPoint, added.keyPoints, sideText);
  yield* insertions(Argument, added.arguments, { ...sideText, ...ARGUMENT_COLUMNS });
  yield* insertions(PublishedLabel, added.labels, {
    revision: () => revision,
    sideId: ({ argument }) => argument.side.id,
    argumentId: ({ argument }) => argument.id,
    keyPointId: ({ keyPoint }) => keyPoint.id,
    matches: ({ matches }) => matches,
  });
  yield* insertions(Annotator, added.annotators, { ...common, key: ({ key }) => key });
  for (const batch of inBatches(changes.replacedJudgments, ROWS_PER_ADDITION)) {
    const columns = { replacedRevision: () => revision, current: () => null };
    yield { rows: 0, apply: (sql) => updateRows(sql, Judgment, batch, columns) };
  }
}

/**
 * The judgments that it adds, once their arguments have ids, in two lanes that can be stored side by side. An
 * argument's judgments share a lane, so their ids keep their order.
 */
export function* addedJudgments({ added: { judgments } }: ChangeSet, revision: number): Steps<Iterable<Addition>[]> {
  let middle = 0;
  yield* forEachInSteps(judgments, ({ argument }) => (middle += argument.id / judgments.length));
  const lanes: JudgmentValues[][] = [[], []];
  yield* forEachInSteps(judgments, (judgment) => lanes[Number(judgment.argument.id > middle)].push(judgment));
  return lanes.map((lane) => insertions(Judgment, lane, judgmentColumns(revision)));
}

function judgmentColumns(revision: number): Columns<Judgment, JudgmentValues> {
  // Judgments that say the same share their lists.
  const lists = new Map<readonly Row[], string>();
  function idList(rows: readonly Row[]): string {
    let list = lists.get(rows);
    if (!list) lists.set(rows, (list = `{${rows.map(({ id }) => id).join()}}`));
    return list;
  }
  return {
    revision: () => revision,
    sideId: ({ argument }) => argument.side.id,
    argumentId: ({ argument }) => argument.id,
    annotatorId: ({ annotator }) => annotator.id,
    offeredThrough: ({ offer }) => Math.max(offer.shown.at(-1)?.id ?? 0, offer.hidden.at(-1)?.id ?? 0),
    notOffered: ({ offer }) => idList(offer.hidden),
    offeredInferred: ({ offer }) => offer.includesInferred,
    ticks: ({ ticks }) => idList(ticks),
    none: ({ none }) => none,
    tickedWithdrawn: ({ tickedWithdrawn }) => tickedWithdrawn,
    stanceAnswer: ({ stanceAnswer }) => stanceAnswer,
    mark: ({ mark }) => mark,
    answeredAt: ({ time }) => (time === null ? null : new Date(time).toISOString()),
    sourceId: ({ sourceId }) => sourceId,
    replacedRevision: ({ replaced }) => (replaced ? revision : null),
    current: ({ replaced, mark }) => (replaced || mark ? null : true),
  };
}
