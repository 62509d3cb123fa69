import type { ItemRecord } from '../../domain/records.js';
import { readKey } from '../cells/read-key.js';
import { columnName } from '../column-names.js';
import { cellOf, type Column, named } from '../columns.js';
import { detached, isBlank, type Row } from '../tables/table.js';
import type { Answer } from './answer-reader.js';
import type { Vocabulary } from './vocabulary.js';

/** The columns key_point_id_N and key_point_N of the `tasks` export, which a platform echoes with its results. */
export interface Slot {
  number: string;
  key: Column;
  text?: Column;
}

export function findSlots(inputs: readonly Column[]): Slot[] {
  return inputs.flatMap((key) => {
    const number = /^keypointid(\d+)$/.exec(key.name)?.[1];
    return number === undefined ? [] : { number, key, text: named(inputs, `keypoint${number}`) };
  });
}

export function shownIn(row: Row, slots: readonly Slot[]): NonNullable<ItemRecord['shownKeyPoints']> {
  return slots.flatMap((slot) => {
    const [key, text] = [readKey(row, slot.key), cellOf(row, slot.text)];
    return key === null ? [] : { key: detached(key), text: isBlank(text) ? null : detached(text) };
  });
}

/** The answer as offered what the row's slots hold. An option that is named after a slot is that slot's key point. */
export function fillSlots(
  { answers, offered, none }: Answer,
  row: Row,
  slots: readonly Slot[],
  vocabulary: Vocabulary,
): Answer {
  const toKeys = (options: readonly string[]): readonly string[] =>
    vocabulary.shared(
      options.flatMap((option) => {
        const number = vocabulary.isKeyPoint(option)
          ? undefined
          : /^keypoint(?:id)?(\d+)$/.exec(columnName(option))?.[1];
        const slot = slots.find((candidate) => candidate.number === number);
        return slot ? (readKey(row, slot.key) ?? []) : option;
      }),
    );
  const inSlots = slots.flatMap(({ key }) => readKey(row, key) ?? []);
  return { answers: toKeys(answers), offered: toKeys(offered ?? inSlots), none };
}
