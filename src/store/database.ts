import 'reflect-metadata';
import pg from 'pg';
import { DataSource, DefaultNamingStrategy, type EntityManager, type Logger } from 'typeorm';
import { KpgraphError } from '../domain/errors.js';
import { ALL_ENTITIES } from '../entities/all-entities.js';
import { HostLink } from './embedded/host-link.js';
import { migrate } from './migrate.js';

export interface DatabaseSettings {
  /** A Postgres server. Null uses the embedded database in `dataFolder`. */
  databaseUrl: string | null;
  dataFolder: string;
  /** Receives each statement, without its parameters. */
  logSql: ((statement: string) => void) | null;
}

/**
 * Runs statements, in a transaction or outside one. The embedded database has one connection, so code that is given a
 * transaction's `Sql` must use no other.
 */
export type Sql = EntityManager;

export interface Database {
  sql: Sql;
  isReachable(): Promise<boolean>;
  close(): Promise<void>;
}

/** Connects, and brings the schema up to date. Both kinds of database differ only in the socket. */
export async function openDatabase({ databaseUrl, dataFolder, logSql }: DatabaseSettings): Promise<Database> {
  const host = databaseUrl === null ? new HostLink(dataFolder) : null;
  const source = new DataSource({
    type: 'postgres',
    driver: pg,
    ...(host
      ? { username: 'postgres', poolSize: 1, extra: { stream: host.createSocket, ssl: false, idleTimeoutMillis: 0 } }
      : { url: databaseUrl!, poolSize: 10, connectTimeoutMS: 30_000 }),
    applicationName: 'kpgraph',
    installExtensions: false,
    entities: ALL_ENTITIES,
    namingStrategy: new SnakeCaseColumns(),
    logger: statementLogger(logSql),
  });
  const close = async (): Promise<void> => {
    if (source.isInitialized) await source.destroy();
    await host?.close();
  };
  try {
    await source.initialize();
    await migrate(source);
  } catch (error) {
    await close();
    if (error instanceof KpgraphError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const remedy = host ? '' : ' Check DATABASE_URL, or unset it to use the embedded database.';
    throw new KpgraphError('DATABASE_UNAVAILABLE', `Cannot use the database: ${message || code}.${remedy}`);
  }
  const isReachable = (): Promise<boolean> => source.query('SELECT 1').then(Boolean, () => false);
  return { sql: source.manager, isReachable, close };
}

class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(property: string): string {
    return property.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  }
}

function statementLogger(logSql: DatabaseSettings['logSql']): Logger {
  const ignore = (): void => undefined;
  return {
    logQuery: (statement) => logSql?.(statement.replace(/\s+/g, ' ').trim()),
    logQueryError: ignore,
    logQuerySlow: ignore,
    logSchemaBuild: ignore,
    logMigration: ignore,
    log: ignore,
  };
}
