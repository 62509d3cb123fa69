import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { KpgraphError } from '../domain/errors.js';
import type { AppSettings } from '../services/app.js';

const DEFAULT_MEMORY_MEBIBYTES = 384;

/** A variable that is empty counts as unset. docs/cli.md lists them. */
export function readSettings(env: NodeJS.ProcessEnv): AppSettings {
  const folders = envPaths('kpgraph', { suffix: '' });
  const memory = Number(env.KPGRAPH_MEMORY_MB || DEFAULT_MEMORY_MEBIBYTES);
  if (!Number.isInteger(memory) || memory < 1) {
    throw new KpgraphError(
      'BAD_USER_INPUT',
      `KPGRAPH_MEMORY_MB must be a whole number above 0, but is ${env.KPGRAPH_MEMORY_MB}.`,
    );
  }
  return {
    databaseUrl: env.DATABASE_URL || null,
    dataFolder: resolve(env.KPGRAPH_DATA || folders.data),
    cacheFolder: resolve(env.KPGRAPH_CACHE || folders.cache),
    modelFolder: env.KPGRAPH_MODELS ? resolve(env.KPGRAPH_MODELS) : null,
    hubEndpoint: env.HF_ENDPOINT || 'https://huggingface.co',
    hubToken: env.HF_TOKEN || null,
    memoryCacheBytes: memory * 2 ** 20,
    logSql: env.KPGRAPH_LOG_SQL ? (statement) => process.stderr.write(`SQL: ${statement}\n`) : null,
  };
}
