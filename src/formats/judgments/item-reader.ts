import { quote } from '../../domain/errors.js';
import type { ItemRecord, Source } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { tidyText } from '../../domain/text.js';
import { readId, readKey } from '../cells/read-key.js';
import { readStance } from '../cells/read-stance.js';
import { cellError, cellOf, type Column, mapOption } from '../columns.js';
import { attributeReader } from '../corpora/attribute-reader.js';
import { type SideColumns, toSplit } from '../corpora/side-reader.js';
import type { Reading } from '../reading.js';
import { detached, isBlank, type Row, rowError, type Table } from '../tables/table.js';
import { shownIn, type Slot } from './key-point-slots.js';

export interface ItemColumns extends SideColumns {
  argumentKey?: Column;
  platformKey?: Column;
  text?: Column;
  attributes: readonly Column[];
  slots: readonly Slot[];
  /** The stance column is known to hold the argument's side, and not the annotator's answer. */
  stanceIsCertain: boolean;
}

/** Reads what a row is about, giving one object for all rows of an item. */
export function* itemReader(
  table: Table,
  columns: ItemColumns,
  source: Source,
  reading: Reading,
): Steps<(row: Row) => ItemRecord> {
  const attributesOf = yield* attributeReader(table, columns.attributes, reading);
  const items = new Map<string, ItemRecord>();
  const topics = new Map<string, string | null>([['', reading.options.topic?.trim() || null]]);

  const read = (row: Row): ItemRecord => {
    const argumentKey = readKey(row, columns.argumentKey);
    const platformKey = readId(row, columns.platformKey);
    const textCell = cellOf(row, columns.text);
    const text = isBlank(textCell) ? null : textCell;
    const stance = readStance(row, columns.stance);
    const topicCell = cellOf(row, columns.topic).trim();
    if (!topics.has(topicCell)) topics.set(detached(topicCell), detached(topicCell));
    const topic = topics.get(topicCell) ?? null;

    const hasKey = argumentKey !== null || platformKey !== null;
    if (argumentKey === null && text === null && (!hasKey || columns.text || columns.argumentKey)) {
      const header = (columns.argumentKey ?? columns.text ?? columns.platformKey)?.header;
      throw rowError(table, row.position, 'it names no argument. Fill in the cell, or remove the row.', header);
    }
    const identity = hasKey
      ? `${platformKey}\0${argumentKey}\0${topicCell}`
      : JSON.stringify([topic, tidyText(textCell), columns.stanceIsCertain && stance, attributesOf(row)]);

    const item = items.get(identity);
    if (!item) {
      const split = toSplit(cellOf(row, columns.split).trim());
      const attributes = attributesOf(row);
      const created = {
        source,
        position: row.position,
        argumentKey: argumentKey && detached(argumentKey),
        platformKey: platformKey && detached(platformKey),
        text: text && detached(text),
        topic,
        stance,
        split,
        attributes,
        ...(columns.slots.length > 0 && { shownKeyPoints: shownIn(row, columns.slots) }),
      };
      items.set(identity, created);
      return created;
    }

    const other = `${table.unit} ${item.position}, which is about the same item`;
    if (columns.stance && stance !== item.stance) {
      const { header } = columns.stance;
      const remedy = columns.stanceIsCertain
        ? 'An argument has one side: correct one of them.'
        : `If the column holds the annotators' answers, add ${mapOption('stanceAnswer', header)}.`;
      throw cellError(row, columns.stance, `the stance differs from that of ${other}. ${remedy}`);
    }
    if (columns.text && text !== item.text && tidyText(textCell) !== tidyText(item.text ?? '')) {
      const remedy = "Correct it, or name the column of the argument's text with --map text=COLUMN.";
      throw cellError(row, columns.text, `${quote(textCell)} differs from the text of ${other}. ${remedy}`);
    }
    return item;
  };
  const { argumentKey, platformKey, text, stance, topic, attributes } = columns;
  return oncePerRun([argumentKey, platformKey, text, stance, topic, ...attributes], read);
}

/** Reads only the first of consecutive rows that agree in these columns, as the rows of one item mostly do. */
function oncePerRun<T>(columns: readonly (Column | undefined)[], read: (row: Row) => T): (row: Row) => T {
  const indexes = columns.flatMap((column) => column?.index ?? []);
  let last: { cells: readonly string[]; value: T } | undefined;
  return (row) => {
    if (!last || indexes.some((index) => row.cells[index] !== last!.cells[index]))
      last = { cells: [...row.cells], value: read(row) };
    return last.value;
  };
}
