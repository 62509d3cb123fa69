import { FLAG } from '../../domain/judgments.js';
import { STANCES } from '../../domain/stance.js';
import { eachOf, forEachInSteps, runInSlices, sortInSteps, type Steps } from '../../domain/steps.js';
import type { Sql } from '../database.js';
import { changedArguments } from './changed-arguments.js';
import { type IntegerLists, parseIntegerLists } from './integer-lists.js';
import { blankTable, joinPieces, type JudgmentTable, type TablePiece } from './judgment-table.js';
import type { SideContent, SideWithKeyPoints } from './read-contents.js';
import { type ArgumentRange, partsOf, readPerSide, type SidePart } from './read-per-side.js';

export interface StoredJudgments {
  current: JudgmentTable;
  replaced: JudgmentTable;
  contentRevision: number;
  judgmentRevision: number;
  /** The position in both tables' `offers` of each way in which an offer is stored. */
  offerIndex: ReadonlyMap<number | string, number>;
  byteSize: number;
}

export interface JudgedSide extends SideWithKeyPoints {
  content: SideContent;
  annotatorPosition: ReadonlyMap<number, number>;
  /** Of any other revision. It only saves time: the arguments that nobody has judged since are not read again. */
  earlier?: StoredJudgments;
}

/** Columns hold a judgment's `FLAG` bits, and these above them. */
const REPLACED = 0x100;
const OFFERED_INFERRED = 0x200;
const STANCE_SHIFT = 10;
/** With room for what quality control keeps beside each judgment. */
const BYTES_PER_JUDGMENT = 26;

const JUDGMENTS = `
  SELECT array_agg(id)::text AS ids, array_agg(argument_id)::text AS arguments,
    array_agg(annotator_id)::text AS annotators, array_agg(offered_through)::text AS "offeredThrough",
    string_agg(CASE WHEN cardinality(not_offered) = 0 THEN '{}' ELSE not_offered::text END, '') AS "notOffered",
    string_agg(ticks::text, '') AS ticks,
    array_agg(
      CASE WHEN "none" THEN ${FLAG.none} ELSE 0 END
      + CASE WHEN ticked_withdrawn THEN ${FLAG.tickedWithdrawn} ELSE 0 END
      + CASE mark WHEN 'REJECTED' THEN ${FLAG.rejected} WHEN 'TEST_QUESTION' THEN ${FLAG.testQuestion} ELSE 0 END
      + CASE WHEN replaced_revision <= wanted.judgment_revision THEN ${REPLACED} ELSE 0 END
      + CASE WHEN offered_inferred THEN ${OFFERED_INFERRED} ELSE 0 END
      + CASE stance_answer ${STANCES.map((stance, index) => `WHEN '${stance}' THEN ${(index + 1) << STANCE_SHIFT}`).join(' ')} ELSE 0 END
    )::text AS bits
  FROM judgment
  WHERE side_id = wanted.id AND argument_id BETWEEN wanted.first_id AND wanted.last_id
    AND revision <= wanted.judgment_revision`;

interface Columns {
  ids: Int32Array;
  arguments: Int32Array;
  annotators: Int32Array;
  offeredThrough: Int32Array;
  notOffered: IntegerLists;
  ticks: IntegerLists;
  bits: Int32Array;
}

type TextColumns = Partial<Record<keyof Columns, string | null>>;

type Tables = Pick<StoredJudgments, 'current' | 'replaced'>;
type Part = SidePart<JudgedSide> & ArgumentRange;

/** A side while it is being read. */
interface Assembly {
  side: JudgedSide;
  offers: Uint8Array[];
  offerIndex: Map<number | string, number>;
  pieces: (Tables & Omit<TablePiece, 'table'>)[];
  unread: Part[];
}

export async function readJudgments(sql: Sql, sides: readonly JudgedSide[]): Promise<StoredJudgments[]> {
  const assemblies = new Map(sides.map((side) => [side, beginAssembly(side)]));
  const parts = [...assemblies.values()].flatMap(({ unread }) => unread);
  for await (const [part, [text]] of readPerSide<Part, TextColumns>(sql, parts, JUDGMENTS)) {
    const assembly = assemblies.get(part.side)!;
    const { from, to } = part;
    assembly.pieces.push({ from, to, offset: from, ...(await runInSlices(toTables(assembly, part, text))) });
  }
  return runInSlices(eachOf([...assemblies.values()], finishAssembly));
}

function beginAssembly(side: JudgedSide): Assembly {
  const { content, earlier } = side;
  const partsIn = (range?: ArgumentRange): Part[] => partsOf(side, side.judgmentCount, content.arguments, range);
  const changed = earlier && changedArguments(side, content, earlier);
  if (!changed)
    return { side, offers: [], offerIndex: new Map(), pieces: [], unread: side.judgmentRevision > 0 ? partsIn() : [] };
  const { current, replaced } = earlier;
  const pieces = [0, ...changed.map(({ to }) => to)]
    .map((from, index) => ({
      from,
      to: changed.at(index)?.from ?? current.argumentCount,
      offset: 0,
      current,
      replaced,
    }))
    .filter(({ from, to }) => from < to);
  const offerIndex = new Map(earlier.offerIndex);
  return { side, offers: [...current.offers], offerIndex, pieces, unread: changed.flatMap(partsIn) };
}

function* finishAssembly({ side, offers, offerIndex, pieces }: Assembly): Steps<StoredJudgments> {
  const shape = { argumentCount: side.content.arguments.length, keyPointCount: side.keyPoints.length, offers };
  pieces.sort((a, b) => a.from - b.from);
  const join = (name: keyof Tables): Steps<JudgmentTable> =>
    joinPieces(
      shape,
      pieces.map(({ from, to, offset, [name]: table }) => ({ from, to, offset, table })),
    );
  const [current, replaced] = [yield* join('current'), yield* join('replaced')];
  const { contentRevision, judgmentRevision } = side;
  const byteSize = (current.ids.length + replaced.ids.length) * BYTES_PER_JUDGMENT + side.argumentCount * 8 + 2000;
  return { current, replaced, contentRevision, judgmentRevision, offerIndex, byteSize };
}

function* toTables(assembly: Assembly, range: ArgumentRange, text: TextColumns): Steps<Tables> {
  function* parse(name: keyof Columns): Steps<IntegerLists> {
    yield;
    return parseIntegerLists(text[name]);
  }
  const columns: Columns = {
    ids: (yield* parse('ids')).values,
    arguments: (yield* parse('arguments')).values,
    annotators: (yield* parse('annotators')).values,
    offeredThrough: (yield* parse('offeredThrough')).values,
    notOffered: yield* parse('notOffered'),
    ticks: yield* parse('ticks'),
    bits: (yield* parse('bits')).values,
  };
  const { ids, arguments: argumentIds, bits } = columns;
  const rows = { current: [] as number[], replaced: [] as number[] };
  for (let row = 0; row < ids.length; row++) (bits[row] & REPLACED ? rows.replaced : rows.current).push(row);
  const compare = (a: number, b: number): number => argumentIds[a] - argumentIds[b] || ids[a] - ids[b];
  return {
    current: yield* toTable(assembly, range, columns, yield* sortInSteps(rows.current, compare)),
    replaced: yield* toTable(assembly, range, columns, yield* sortInSteps(rows.replaced, compare)),
  };
}

function* toTable(
  { side, offers, offerIndex }: Assembly,
  range: ArgumentRange,
  columns: Columns,
  rows: readonly number[],
): Steps<JudgmentTable> {
  const keyPointPosition = new Map(side.keyPoints.map(({ id }, position) => [id, position]));
  const rightStance = STANCES.indexOf(side.stance) + 1;
  const { ticks, notOffered } = columns;
  const table = blankTable(
    { argumentCount: range.to - range.from, keyPointCount: side.keyPoints.length, offers },
    rows.length,
    rows.reduce((sum, row) => sum + ticks.starts[row + 1] - ticks.starts[row], 0),
  );

  let tickCount = 0;
  yield* forEachInSteps(rows, (row, index) => {
    const bits = columns.bits[row];
    const stance = bits >> STANCE_SHIFT;
    const stanceFlags = stance === 0 ? 0 : FLAG.stanceAnswered | (stance === rightStance ? 0 : FLAG.stanceWrong);
    table.ids[index] = columns.ids[row];
    table.argument[index] = side.content.positionOfId.get(columns.arguments[row])!;
    table.argumentStart[table.argument[index] - range.from + 1]++;
    table.annotator[index] = side.annotatorPosition.get(columns.annotators[row])!;
    table.flags[index] = (bits & 0xff) | stanceFlags;
    table.stanceAnswer[index] = stance;
    for (let tick = ticks.starts[row]; tick < ticks.starts[row + 1]; tick++) {
      table.ticks[tickCount++] = keyPointPosition.get(ticks.values[tick])!;
    }
    table.tickStart[index + 1] = tickCount;

    const through = columns.offeredThrough[row];
    const [from, to] = [notOffered.starts[row], notOffered.starts[row + 1]];
    const inferredToo = (bits & OFFERED_INFERRED) !== 0;
    const bound = inferredToo ? -through - 1 : through;
    const offerKey = from === to ? bound : `${bound} ${notOffered.values.subarray(from, to).join()}`;
    if (!offerIndex.has(offerKey)) {
      const hidden = new Set(notOffered.values.subarray(from, to));
      offerIndex.set(offerKey, offers.length);
      offers.push(
        Uint8Array.from(side.keyPoints, ({ id, inferred }) =>
          Number((id <= through || (inferredToo && inferred)) && !hidden.has(id)),
        ),
      );
    }
    table.offer[index] = offerIndex.get(offerKey)!;
  });
  for (let argument = 0; argument < table.argumentCount; argument++) {
    table.argumentStart[argument + 1] += table.argumentStart[argument];
  }
  return table;
}
