import { basename, join } from 'node:path';
import { KpgraphError } from '../domain/errors.js';
import type { ReportProgress } from '../domain/progress.js';
import { hashFile } from './hub/hash-file.js';
import { HubRepository } from './hub/hub-repository.js';
import type { PinnedFile, PinnedModel } from './hub/pinned-model.js';

export interface ModelSources {
  /** Where downloads are kept. */
  cacheFolder: string;
  /** Holds a folder for each model, such as all-MiniLM-L6-v2. When it is set, nothing is downloaded. */
  modelFolder: string | null;
  hubEndpoint: string;
  hubToken: string | null;
  /** How long a download may stall. */
  hubTimeoutSeconds?: number;
  /** Counts bytes. */
  onDownload?: ReportProgress;
}

/** A folder in which every file of the model has its pinned checksum. Throws MODEL_UNAVAILABLE if there is none. */
export async function obtainModel(
  model: PinnedModel,
  sources: ModelSources,
  signal = new AbortController().signal,
): Promise<string> {
  if (sources.modelFolder !== null) {
    const remedy = model.commit === null ? '' : ' Or unset KPGRAPH_MODELS to have them downloaded.';
    return fromFolder(model, join(sources.modelFolder, basename(model.repository)), 'KPGRAPH_MODELS', remedy);
  }
  if (model.commit !== null) return fromHub(model, model.commit, sources, signal);
  return fromFolder(model, model.repository, 'its folder', ` If it has moved, ${describeOwnFolder(model)}.`);
}

async function fromFolder(model: PinnedModel, folder: string, place: string, remedy: string): Promise<string> {
  for (const file of model.files) {
    const fault = await findFault(file, folder);
    if (fault === null) continue;
    throw new KpgraphError(
      'MODEL_UNAVAILABLE',
      `Cannot load ${model.repository} from ${place}: ${join(folder, file.name)} ${fault}. ` +
        `That folder must hold ${describeFiles(model)}.${remedy}`,
    );
  }
  return folder;
}

async function fromHub(
  model: PinnedModel,
  commit: string,
  sources: ModelSources,
  signal: AbortSignal,
): Promise<string> {
  const hub = new HubRepository(model.repository, sources);
  const folder = hub.cacheFolder(commit);
  const faults = await Promise.all(model.files.map((file) => findFault(file, folder)));
  const needed = model.files.filter((_, index) => faults[index] !== null);
  const task = `Downloading ${model.repository}`;
  const total = needed.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  for (const file of needed) {
    const onBytes = (received: number): void => sources.onDownload?.({ task, done: done + received, total });
    await hub.download(commit, file, { signal, onBytes }, `To work offline, ${describeOwnFolder(model)}.`);
    done += file.bytes;
  }
  return folder;
}

async function findFault(file: PinnedFile, folder: string): Promise<string | null> {
  try {
    const sha256 = await hashFile(join(folder, file.name));
    return sha256 === file.sha256 ? null : `does not have the expected SHA-256, ${file.sha256}`;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? 'is missing' : `cannot be read (${code})`;
  }
}

function describeOwnFolder(model: PinnedModel): string {
  return `set KPGRAPH_MODELS to a folder whose subfolder ${basename(model.repository)} holds ${describeFiles(model)}`;
}

function describeFiles({ files, commit }: PinnedModel): string {
  const version = commit === null ? 'as they were in training' : `from commit ${commit} of the model`;
  return `${files.map(({ name }) => name).join(', ')} ${version}`;
}
