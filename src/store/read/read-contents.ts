import { PAIR, type PairLabels } from '../../domain/labels.js';
import { forEachInSteps, runInSlices, sortInSteps, type Steps } from '../../domain/steps.js';
import type { Argument } from '../../entities/argument.js';
import type { Sql } from '../database.js';
import { parseIntegerLists } from './integer-lists.js';
import type { SideRow } from './read-outlines.js';
import { partsOf, readPerSide, type SidePart } from './read-per-side.js';

export type ArgumentRow = Omit<Argument, 'datasetId' | 'sideId' | 'revision'>;

export interface SideWithKeyPoints extends SideRow {
  keyPoints: readonly { id: number; inferred: boolean }[];
}

/** A side's arguments, in import order, and its published labels. */
export interface SideContent {
  arguments: readonly ArgumentRow[];
  positionOfId: ReadonlyMap<number, number>;
  /** Null where the side has none. */
  publishedLabels: PairLabels | null;
  byteSize: number;
}

const BYTES_PER_ARGUMENT = 250;

/** In several values, so that no single one grows past what a string can hold. */
const ARGUMENTS = `
  SELECT json_agg(a)::text AS json FROM (
    SELECT id, key, text, inferred, quality, weight, attributes FROM argument
    WHERE side_id = wanted.id AND revision <= wanted.content_revision
  ) a GROUP BY id / 4096`;

const LABELS = `
  SELECT array_agg(argument_id)::text AS arguments,
    array_agg(CASE WHEN matches THEN key_point_id ELSE -key_point_id END)::text AS "signedKeyPoints"
  FROM published_label
  WHERE side_id = wanted.id AND argument_id BETWEEN wanted.first_id AND wanted.last_id AND revision <= wanted.content_revision`;

type Part = SidePart<SideWithKeyPoints>;

interface LabelColumns {
  arguments: string | null;
  signedKeyPoints: string | null;
}

export async function readContents(sql: Sql, sides: readonly SideWithKeyPoints[]): Promise<SideContent[]> {
  const contents = new Map<SideWithKeyPoints, SideContent>();
  const wholeSides = sides.map((side) => ({ side, rowCount: side.argumentCount }));
  for await (const [{ side }, values] of readPerSide<Part, { json: string | null }>(sql, wholeSides, ARGUMENTS))
    contents.set(side, await runInSlices(toContent(side, values)));

  const labeled = sides
    .filter((side) => side.labelCount > 0)
    .flatMap((side) => partsOf(side, side.labelCount, contents.get(side)!.arguments));
  for await (const [{ side }, [columns]] of readPerSide<Part, LabelColumns>(sql, labeled, LABELS))
    addLabels(side, contents.get(side)!, columns);
  return sides.map((side) => contents.get(side)!);
}

function* toContent(side: SideWithKeyPoints, values: readonly { json: string | null }[]): Steps<SideContent> {
  const parsed: ArgumentRow[] = [];
  let characters = 0;
  for (const { json } of values) {
    parsed.push(...(JSON.parse(json ?? '[]') as ArgumentRow[]));
    characters += json?.length ?? 0;
    yield;
  }
  const rows = yield* sortInSteps(parsed, (a, b) => a.id - b.id);
  const positionOfId = new Map<number, number>();
  yield* forEachInSteps(rows, ({ id }, position) => positionOfId.set(id, position));
  const byteSize = characters + rows.length * (BYTES_PER_ARGUMENT + side.keyPoints.length);
  return { arguments: rows, positionOfId, publishedLabels: null, byteSize };
}

function addLabels(side: SideWithKeyPoints, content: SideContent, columns: LabelColumns): void {
  const argumentCount = content.arguments.length;
  const keyPointCount = side.keyPoints.length;
  const keyPointPosition = new Map(side.keyPoints.map(({ id }, position) => [id, position]));
  content.publishedLabels ??= { argumentCount, keyPointCount, pairs: new Uint8Array(argumentCount * keyPointCount) };
  const { pairs } = content.publishedLabels;
  const argumentIds = parseIntegerLists(columns.arguments).values;
  parseIntegerLists(columns.signedKeyPoints).values.forEach((signed, row) => {
    const pair = content.positionOfId.get(argumentIds[row])! * keyPointCount + keyPointPosition.get(Math.abs(signed))!;
    pairs[pair] = signed > 0 ? PAIR.match : PAIR.noMatch;
  });
}
