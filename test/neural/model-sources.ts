import envPaths from 'env-paths';
import type { ModelSources } from '../../src/neural/obtain-model.js';

/** Where the product itself would find real models, so that tests download them once at most. */
export const REAL_SOURCES: ModelSources = {
  cacheFolder: process.env.KPGRAPH_CACHE || envPaths('kpgraph', { suffix: '' }).cache,
  modelFolder: process.env.KPGRAPH_MODELS || null,
  hubEndpoint: process.env.HF_ENDPOINT || 'https://huggingface.co',
  hubToken: process.env.HF_TOKEN || null,
};

/** For models in folders. Any download fails before it connects. */
export const NO_HUB: ModelSources = { cacheFolder: 'unused', modelFolder: null, hubEndpoint: 'none', hubToken: null };
