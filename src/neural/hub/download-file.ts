import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { PinnedFile } from './pinned-model.js';

const PARTIAL_SUFFIX = '.partial';
const ABANDONED_AFTER_MILLISECONDS = 3_600_000;

/** Size and checksum are checked if they are known. */
export type WantedFile = Pick<PinnedFile, 'name'> & Partial<PinnedFile>;

export class StatusError extends Error {
  constructor(readonly status: number) {
    super(`the server answered with status ${status}`);
  }
}

export interface Download {
  url: URL;
  signal: AbortSignal;
  /** fetch drops an authorization on a redirect to another origin. */
  headers: Record<string, string>;
  /** How long the server may stay silent. */
  timeoutSeconds: number;
  onBytes: (received: number, announced: number) => void;
}

/**
 * Puts the file in the folder whole and verified, or not at all. Each download has its own temporary file, so
 * several processes may do this at once.
 */
export async function downloadFile(file: WantedFile, folder: string, download: Download): Promise<void> {
  const path = join(folder, file.name);
  const partialPath = `${path}.${randomUUID()}${PARTIAL_SUFFIX}`;
  await mkdir(dirname(path), { recursive: true });
  await removeAbandonedDownloads(dirname(path));

  const abort = new AbortController();
  const cancel = (): void => abort.abort();
  download.signal.addEventListener('abort', cancel);
  const silence = setTimeout(
    () => abort.abort(new Error(`the server sent nothing for ${download.timeoutSeconds} s`)),
    download.timeoutSeconds * 1000,
  );
  async function* verified(body: AsyncIterable<Uint8Array>, announced: number): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    let received = 0;
    for await (const chunk of body) {
      silence.refresh();
      received += chunk.length;
      if (received > (file.bytes ?? Infinity))
        throw new Error(`the server sent more than the expected ${file.bytes} bytes`);
      hash.update(chunk);
      download.onBytes(received, Math.max(received, announced));
      yield chunk;
    }
    if (file.sha256 !== undefined && hash.digest('hex') !== file.sha256)
      throw new Error('what arrived does not have the expected SHA-256');
  }

  try {
    download.signal.throwIfAborted();
    const response = await fetch(download.url, { headers: download.headers, signal: abort.signal });
    if (!response.ok || !response.body) throw new StatusError(response.status);
    await pipeline(
      verified(response.body, Number(response.headers.get('content-length'))),
      createWriteStream(partialPath),
    );
    await rename(partialPath, path);
  } finally {
    clearTimeout(silence);
    download.signal.removeEventListener('abort', cancel);
    cancel();
    await rm(partialPath, { force: true });
  }
}

/** A process that is killed during a download leaves its temporary file behind. */
async function removeAbandonedDownloads(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!name.endsWith(PARTIAL_SUFFIX)) continue;
    const path = join(folder, name);
    const status = await stat(path).catch(() => null);
    if (status && Date.now() - status.mtimeMs > ABANDONED_AFTER_MILLISECONDS) await rm(path, { force: true });
  }
}
