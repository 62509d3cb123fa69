import { type Attributes, toAttributes } from '../../domain/attribute.js';
import type { Steps } from '../../domain/steps.js';
import { declaredAttribute, isUnnamed } from '../attribute-column.js';
import { cellOf, type Column, listHeaders } from '../columns.js';
import { isPersonalHeader, isPersonalValue } from '../personal-data.js';
import type { Reading } from '../reading.js';
import { isBlank, type Row, type Table } from '../tables/table.js';

/** Reads these columns, and `--set`, as attributes. Columns of personal data or without a name are left out. */
export function* attributeReader(
  table: Table,
  columns: readonly Column[],
  reading: Reading,
): Steps<(row: Row) => Attributes> {
  const undeclared = columns.filter(({ header }) => declaredAttribute(header) === null);
  const personal = new Set(undeclared.filter(({ label }) => isPersonalHeader(label)));
  const filled = new Set<Column>();
  for (const row of undeclared.length > 0 ? table.rows() : []) {
    for (const column of undeclared) {
      const cell = cellOf(row, column);
      if (!isBlank(cell)) filled.add(column);
      if (isPersonalValue(cell)) personal.add(column);
    }
    yield;
  }
  if (personal.size > 0) reading.note(table, `left out personal data: ${listHeaders([...personal])}.`);

  const kept = new Map<string, Column>();
  for (const column of columns) {
    if (isUnnamed(column.label)) {
      if (filled.has(column)) reading.note(table, `left out column ${column.index + 1}, which has no name.`);
    } else if (!personal.has(column)) {
      const name = declaredAttribute(column.header) ?? column.label;
      kept.set(kept.has(name) ? `${name} (column ${column.index + 1})` : name, column);
    }
  }
  if (kept.size === 0) return () => reading.attributes;

  const entries = [...kept];
  return (row) => {
    const own = entries.map(([name, column]) => [name, cellOf(row, column)] as const);
    return toAttributes([...own.filter(([, value]) => !isBlank(value)), ...reading.attributes]);
  };
}
