import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { PinnedFile } from './pinned-model.js';

const PARTIAL_SUFFIX = '.partial';
const ABANDONED_AFTER_MILLISECONDS = 3_600_000;

export interface Download {
  url: URL;
  signal: AbortSignal;
  /** Sent to the URL's own origin only: fetch drops the header on a redirect to another. */
  token: string | null;
  /** How long the server may stay silent. */
  timeoutSeconds: number;
  onBytes: (received: number) => void;
}

/**
 * Puts the file in the folder whole and verified, or not at all. Each download has its own temporary file, so
 * several processes may do this at once.
 */
export async function downloadFile(file: PinnedFile, folder: string, download: Download): Promise<void> {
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
  async function* verified(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    let received = 0;
    for await (const chunk of body) {
      silence.refresh();
      received += chunk.length;
      if (received > file.bytes) throw new Error(`the server sent more than the expected ${file.bytes} bytes`);
      hash.update(chunk);
      download.onBytes(received);
      yield chunk;
    }
    if (hash.digest('hex') !== file.sha256) throw new Error('what arrived does not have the expected SHA-256');
  }

  try {
    const headers = download.token ? { authorization: `Bearer ${download.token}` } : undefined;
    download.signal.throwIfAborted();
    const response = await fetch(download.url, { headers, signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered with status ${response.status}`);
    await pipeline(verified(response.body), createWriteStream(partialPath));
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
