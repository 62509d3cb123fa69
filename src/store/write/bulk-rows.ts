import type { EntityTarget, ObjectLiteral } from 'typeorm';
import type { Sql } from '../database.js';
import type { Row } from './change-set.js';

/** How to get each of an entity's columns from a value. A list or JSON column is given in its text form. */
export type Columns<Entity, Value> = {
  [Property in keyof Entity]?: (value: Value) => string | number | boolean | null;
};

interface Unnested {
  table: string;
  names: string[];
  /** Each column, read from the relation `given`. */
  expressions: string[];
  from: string;
  parameters: unknown[];
}

/** Passes rows as one array per column, so that any number of them is one statement. */
function unnest<Entity extends ObjectLiteral, Value>(
  sql: Sql,
  entity: EntityTarget<Entity>,
  values: readonly Value[],
  columns: Columns<Entity, Value>,
): Unnested {
  const metadata = sql.dataSource.getMetadata(entity);
  const described = Object.keys(columns).map((property) => metadata.findColumnWithPropertyName(property)!);
  const names = described.map(({ databaseName }) => `"${databaseName}"`);
  const types = described.map(({ type }) => type as string);
  const arrays = described.map(({ isArray }, index) => `$${index + 1}::${isArray ? 'text' : types[index]}[]`);
  return {
    table: metadata.tableName,
    names,
    expressions: described.map(({ isArray }, index) => `given.${names[index]}${isArray ? `::${types[index]}[]` : ''}`),
    from: `unnest(${arrays.join(', ')}) given (${names.join(', ')})`,
    parameters: Object.values(columns).map((read) => values.map(read!)),
  };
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
