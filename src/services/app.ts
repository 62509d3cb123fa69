import type { ReportProgress } from '../domain/progress.js';
import type { ModelSources } from '../neural/obtain-model.js';
import { MemoryCache } from '../store/caches/memory-cache.js';
import { type DatabaseSettings, openDatabase, type Sql } from '../store/database.js';
import { ModelCatalog } from './models/model-catalog.js';
import { WriteQueue } from './writing/write-queue.js';

export interface AppSettings extends DatabaseSettings, ModelSources {
  memoryCacheBytes: number;
  /** Hears of scoring, whichever request set it off. */
  onProgress?: ReportProgress;
}

/** What all the requests of one process share. */
export interface App {
  readonly sql: Sql;
  readonly memory: MemoryCache;
  readonly models: ModelCatalog;
  readonly writes: WriteQueue;
  readonly onProgress?: ReportProgress;
  reachesDatabase(): Promise<boolean>;
  close(): Promise<void>;
}

export async function openApp(settings: AppSettings): Promise<App> {
  const database = await openDatabase(settings);
  const models = new ModelCatalog(database.sql, settings);
  return {
    sql: database.sql,
    memory: new MemoryCache(settings.memoryCacheBytes),
    models,
    writes: new WriteQueue(),
    onProgress: settings.onProgress,
    reachesDatabase: () => database.isReachable(),
    async close() {
      await models.close();
      await database.close();
    },
  };
}
