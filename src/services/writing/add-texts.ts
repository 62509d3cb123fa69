import { toAttributes } from '../../domain/attribute.js';
import { derivedKey, type KeylessRow } from '../../domain/derived-keys.js';
import { KpgraphError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import type { ArgumentRecord, KeyPointRecord, Located, Source } from '../../domain/records.js';
import type { Stance } from '../../domain/stance.js';
import { runInSlices } from '../../domain/steps.js';
import type { App } from '../app.js';
import { toGlobalId } from '../graph/global-id.js';
import { planArguments } from '../importing/plan-arguments.js';
import { planKeyPoints } from '../importing/plan-key-points.js';
import { Planning } from '../importing/planning.js';
import { writeDataset } from './write-dataset.js';

export interface NewText {
  topic: string;
  stance?: Stance | null;
  key?: string | null;
  text: string;
}

export interface ArgumentDetails {
  quality?: number | null;
  weight?: number | null;
  attributes?: readonly { name: string; value: string }[] | null;
}

const COLUMNS: Source['columns'] = {
  topic: 'topic',
  stance: 'stance',
  argumentKey: 'key',
  keyPointKey: 'key',
  text: 'text',
  keyPoint: 'text',
  quality: 'quality',
  weight: 'weight',
};

/** Locates a record at an index of a mutation's list or, without a list, at the input itself. */
export function asInput(list = '', position = 0, columns = COLUMNS): Located {
  return { source: { name: list, unit: 'index', columns }, position };
}

export function checkBulkSize(rows: readonly unknown[], list: string): void {
  if (rows.length <= LIMITS.bulkRows) return;
  const message = `${list} has ${rows.length} rows, and the limit is ${LIMITS.bulkRows}. Send several requests, or use importFiles.`;
  throw new KpgraphError('LIMIT_EXCEEDED', message, [list]);
}

export function toArgumentDetails({
  quality,
  weight,
  attributes,
}: ArgumentDetails): Pick<ArgumentRecord, 'quality' | 'weight' | 'attributes'> {
  const entries = (attributes ?? []).map(({ name, value }) => [name.trim(), value.trim()] as const);
  if (new Map(entries).size < entries.length) {
    throw new KpgraphError('BAD_USER_INPUT', "An argument's attributes must have different names.", ['attributes']);
  }
  return { quality: quality ?? null, weight: weight ?? null, attributes: toAttributes(entries) };
}

function toRecord(row: NewText, place: Located): KeyPointRecord {
  const values = { topic: row.topic.trim(), stance: row.stance ?? 'NONE', text: row.text.trim() };
  return {
    ...place,
    ...values,
    split: null,
    keyIsDerived: row.key == null,
    key: row.key?.trim() ?? derivedKey('kp', values),
  };
}

/** A row that the dataset holds already changes nothing. Returns each row's global id. */
export async function addKeyPoints(app: App, dataset: string, rows: readonly NewText[], list = ''): Promise<string[]> {
  checkBulkSize(rows, list);
  const records = rows.map((row, index) => toRecord(row, asInput(list, index)));
  const planning = await writeDataset(app, dataset, async (draft) => {
    const planning = new Planning(draft, {});
    await runInSlices(planKeyPoints(planning, records));
    planning.errors.throwIfAny();
    return planning;
  });
  return records.map(({ key }) => toGlobalId('KeyPoint', planning.draft.dataset.id, planning.keyPoint(key)!.id));
}

/** A row without a key is always a new argument: two people may well write the same. Returns each row's global id. */
export async function addArguments(
  app: App,
  dataset: string,
  rows: readonly (NewText & ArgumentDetails)[],
  list = '',
): Promise<string[]> {
  checkBulkSize(rows, list);
  const records = rows.map((row, index) => ({
    ...toRecord(row, asInput(list, index)),
    ...toArgumentDetails(row),
    fromQualityTable: false,
  }));
  const planning = await writeDataset(app, dataset, async (draft) => {
    const occurrences = new Map<string, number>();
    const freeKey = (row: KeylessRow): string => {
      const first = derivedKey('arg', row);
      let occurrence = occurrences.get(first) ?? 0;
      while (draft.argument(derivedKey('arg', row, occurrence))) occurrence++;
      occurrences.set(first, occurrence + 1);
      return derivedKey('arg', row, occurrence);
    };
    for (const record of records)
      if (record.keyIsDerived) Object.assign(record, { key: freeKey(record), keyIsDerived: false });
    const planning = new Planning(draft, {});
    await runInSlices(planArguments(planning, records));
    planning.errors.throwIfAny();
    return planning;
  });
  return records.map(({ key }) => toGlobalId('Argument', planning.draft.dataset.id, planning.argument(key)!.id));
}
