import type { EntityTarget, ObjectLiteral } from 'typeorm';
import type { Sql } from '../database.js';
import { type Cell, toBinaryArray } from './binary-array.js';
import type { Row } from './change-set.js';

/** How to get each of an entity's columns from a value. A list or JSON column is given in its text form. */
export type Columns<Entity, Value> = { [Property in keyof Entity]?: (value: Value) => Cell };

interface Unnested {
  table: string;
  names: string[];
  /** Each column's value for a row of `from`. */
  expressions: string[];
  from: string;
  parameters: (Cell | Buffer)[];
}

/**
 * Passes rows as one array per column, so that any number of them is one statement. A column that is the same in all
 * rows is passed once, which spares Postgres from parsing it for each.
 */
function unnest<Entity extends ObjectLiteral, Value>(
  sql: Sql,
  entity: EntityTarget<Entity>,
  values: readonly Value[],
  columns: Columns<Entity, Value>,
): Unnested {
  const metadata = sql.dataSource.getMetadata(entity);
  const names: string[] = [];
  const parameters: Unnested['parameters'] = [];
  const arrays: string[] = [];
  const expressions = Object.entries(columns).map(([property, read]) => {
    const { databaseName, type, isArray } = metadata.findColumnWithPropertyName(property)!;
    const name = `"${databaseName}"`;
    const cells = values.map((value) => (read as (value: Value) => Cell)(value) ?? null);
    const fullType = `${type as string}${isArray ? '[]' : ''}`;
    names.push(name);
    // The first array gives the number of rows.
    if (arrays.length > 0 && cells.every((cell) => cell === cells[0]))
      return `$${parameters.push(cells[0])}::${fullType}`;
    const element = fullType === 'integer' || fullType === 'boolean' ? fullType : 'text';
    arrays.push(`unnest($${parameters.push(toBinaryArray(cells, element))}::${element}[]) AS ${name}`);
    return `given.${name}::${fullType}`;
  });
  // In a FROM clause, unnest would first copy each array into a table of its own.
  const from = `(SELECT ${arrays.join(', ')}) given`;
  return { table: metadata.tableName, names, expressions, from, parameters };
}

/** Inserts in order. If the entity has ids, each value gets its own. */
export async function insertRows<Entity extends ObjectLiteral, Value extends object>(
  sql: Sql,
  entity: EntityTarget<Entity>,
  values: readonly Value[],
  columns: Columns<Entity, Value>,
): Promise<void> {
  const { table, names, expressions, from, parameters } = unnest(sql, entity, values, columns);
  const insert = `INSERT INTO ${table} (${names.join(', ')}) SELECT ${expressions.join(', ')} FROM ${from}`;
  if (!sql.dataSource.getMetadata(entity).hasColumnWithPropertyPath('id')) return sql.query(insert, parameters);
  const [{ ids }] = await sql.query<[{ ids: number[] }]>(
    `WITH inserted AS (${insert} RETURNING id) SELECT json_agg(id) AS ids FROM inserted`,
    parameters,
  );
  ids.sort((a, b) => a - b).forEach((id, index) => ((values[index] as Row).id = id));
}

export async function updateRows<Entity extends Row, Value extends Row>(
  sql: Sql,
  entity: EntityTarget<Entity>,
  values: Iterable<Value>,
  columns: Columns<Entity, Value>,
): Promise<void> {
  const rows = [...values];
  if (rows.length === 0) return;
  const { table, names, expressions, from, parameters } = unnest(sql, entity, rows, {
    id: ({ id }: Value) => id,
    ...columns,
  });
  const assignments = names.slice(1).map((name, index) => `${name} = ${expressions[index + 1]}`);
  await sql.query(
    `UPDATE ${table} SET ${assignments.join(', ')} FROM ${from} WHERE ${table}.id = given.id`,
    parameters,
  );
}
