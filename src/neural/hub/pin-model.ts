import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { KpgraphError, quote } from '../../domain/errors.js';
import { canDescribe, type EncoderConfig, hasRobertaConventions } from '../graph/describe-encoder.js';
import type { ModelSources } from '../obtain-model.js';
import { readJson } from '../weights/checkpoint.js';
import { hashFile } from './hash-file.js';
import { HubRepository } from './hub-repository.js';
import { COMMON_FILES, CONFIG_FILE, EXPORTED_FILE, WEIGHTS_FILE } from './model-files.js';
import { HUB_NAME, type PinnedFile, type PinnedModel } from './pinned-model.js';

const DEFAULT_POSITIONS = 512;

export interface Pinning {
  readonly model: PinnedModel;
  /** The most tokens that it can read at once. */
  readonly positions: number;
}

/** Where a model's files are, or are put. `has` may fetch the file. */
interface Origin {
  readonly repository: string;
  readonly commit: string | null;
  readonly folder: string;
  has(name: string): Promise<boolean>;
}

/**
 * Fixes the present version of a model in a folder or on the hub, which it downloads. It takes the weights of a BERT,
 * RoBERTa or MPNet encoder, and otherwise the exported ONNX file.
 */
export async function pinModel(nameOrFolder: string, sources: ModelSources): Promise<Pinning> {
  const origin = await findOrigin(nameOrFolder, sources);
  const refuse = (cause: string): KpgraphError =>
    new KpgraphError('MODEL_UNAVAILABLE', `Cannot use ${nameOrFolder} as an encoder: ${cause}.`, ['base']);
  for (const name of COMMON_FILES) if (!(await origin.has(name))) throw refuse(`it has no ${name}`);
  let config: EncoderConfig;
  try {
    config = { ...readJson<EncoderConfig>(origin.folder, CONFIG_FILE) };
  } catch {
    throw refuse(`its ${CONFIG_FILE} is not JSON`);
  }
  const weights = canDescribe(config) && (await origin.has(WEIGHTS_FILE)) ? WEIGHTS_FILE : EXPORTED_FILE;
  if (!(await origin.has(weights))) {
    throw refuse(`it has neither the ${WEIGHTS_FILE} of a BERT, RoBERTa or MPNet model nor an ${EXPORTED_FILE}`);
  }
  const files: PinnedFile[] = [];
  for (const name of [...COMMON_FILES, weights]) {
    const path = join(origin.folder, name);
    files.push({ name, bytes: (await stat(path)).size, sha256: await hashFile(path) });
  }
  const reserved = hasRobertaConventions(config) ? config.pad_token_id + 1 : 0;
  return {
    model: { repository: origin.repository, commit: origin.commit, files },
    positions: (config.max_position_embeddings ?? DEFAULT_POSITIONS) - reserved,
  };
}

async function findOrigin(nameOrFolder: string, sources: ModelSources): Promise<Origin> {
  if (await exists(nameOrFolder)) {
    const folder = resolve(nameOrFolder);
    return { repository: folder, commit: null, folder, has: (name) => exists(join(folder, name)) };
  }
  if (!HUB_NAME.test(nameOrFolder) || sources.modelFolder !== null) {
    const rest =
      sources.modelFolder === null
        ? 'nor a hub name, such as "FacebookAI/roberta-base"'
        : 'and nothing is downloaded while KPGRAPH_MODELS is set';
    throw new KpgraphError('BAD_USER_INPUT', `The base ${quote(nameOrFolder)} is not a folder, ${rest}.`, ['base']);
  }
  const hub = new HubRepository(nameOrFolder, sources);
  const commit = await hub.latestCommit();
  const folder = hub.cacheFolder(commit);
  const has = async (name: string): Promise<boolean> =>
    (await exists(join(folder, name))) || hub.downloadIfPresent(commit, name);
  return { repository: nameOrFolder, commit, folder, has };
}

function exists(path: string): Promise<boolean> {
  return stat(path).then(
    () => true,
    () => false,
  );
}
