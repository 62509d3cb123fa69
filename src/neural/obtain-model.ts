import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import { KpgraphError } from '../domain/errors.js';
import type { ReportProgress } from '../domain/progress.js';
import { downloadFile } from './download-file.js';
import type { PinnedFile, PinnedModel } from './pinned-model.js';

const DEFAULT_TIMEOUT_SECONDS = 30;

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
export async function obtainModel(model: PinnedModel, sources: ModelSources, signal: AbortSignal): Promise<string> {
  return sources.modelFolder === null ? fromHub(model, sources, signal) : fromFolder(model, sources.modelFolder);
}

async function fromFolder(model: PinnedModel, modelFolder: string): Promise<string> {
  const folder = join(modelFolder, basename(model.repository));
  for (const file of model.files) {
    const fault = await findFault(file, folder);
    if (fault === null) continue;
    throw new KpgraphError(
      'MODEL_UNAVAILABLE',
      `Cannot load ${model.repository} from KPGRAPH_MODELS: ${join(folder, file.name)} ${fault}. ` +
        `That folder must hold ${describeFiles(model)}. Or unset KPGRAPH_MODELS to have them downloaded.`,
    );
  }
  return folder;
}

async function fromHub(model: PinnedModel, sources: ModelSources, signal: AbortSignal): Promise<string> {
  const folder = join(sources.cacheFolder, 'models', model.repository.replace('/', '--'), model.commit);
  const faults = await Promise.all(model.files.map((file) => findFault(file, folder)));
  const needed = model.files.filter((_, index) => faults[index] !== null);
  const task = `Downloading ${model.repository}`;
  const total = needed.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  for (const file of needed) {
    const url = fileUrl(model, file, sources.hubEndpoint);
    try {
      await downloadFile(file, folder, {
        url,
        signal,
        token: sources.hubToken,
        timeoutSeconds: sources.hubTimeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
        onBytes: (received) => sources.onDownload?.({ task, done: done + received, total }),
      });
    } catch (error) {
      signal.throwIfAborted();
      // The message is shown to API clients, and fetch quotes a header that it rejects.
      const cause = sources.hubToken ? rootCause(error).replaceAll(sources.hubToken.trim(), '…') : rootCause(error);
      throw new KpgraphError(
        'MODEL_UNAVAILABLE',
        `Cannot download ${file.name} of ${model.repository} from ${url.origin}: ${cause}. ` +
          'Check the connection, HF_ENDPOINT, HF_TOKEN and that KPGRAPH_CACHE can be written, and try again. ' +
          `To work offline, set KPGRAPH_MODELS to a folder whose subfolder ${basename(model.repository)} holds ` +
          `${describeFiles(model)}.`,
      );
    }
    done += file.bytes;
  }
  return folder;
}

function fileUrl(model: PinnedModel, file: PinnedFile, endpoint: string): URL {
  const url = URL.parse(`${endpoint.replace(/\/+$/, '')}/${model.repository}/resolve/${model.commit}/${file.name}`);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new KpgraphError(
    'MODEL_UNAVAILABLE',
    `Cannot download ${model.repository}: HF_ENDPOINT must be an http or https address without a user name or ` +
      'password, such as https://huggingface.co. A token goes in HF_TOKEN.',
  );
}

async function findFault(file: PinnedFile, folder: string): Promise<string | null> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(join(folder, file.name), { highWaterMark: 1 << 20 })) {
      hash.update(chunk as Buffer);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? 'is missing' : `cannot be read (${code})`;
  }
  return hash.digest('hex') === file.sha256 ? null : `does not have the expected SHA-256, ${file.sha256}`;
}

function describeFiles({ files, commit }: PinnedModel): string {
  return `${files.map(({ name }) => name).join(', ')} from commit ${commit} of the model`;
}

/** fetch says only "fetch failed", and keeps the reason in `cause`. */
function rootCause(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return cause ? rootCause(cause) : message || (code ?? String(error));
}
