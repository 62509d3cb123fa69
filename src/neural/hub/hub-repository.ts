import { join } from 'node:path';
import { KpgraphError } from '../../domain/errors.js';
import type { ModelSources } from '../obtain-model.js';
import { type Download, downloadFile, StatusError, type WantedFile } from './download-file.js';
import { CONFIG_FILE } from './model-files.js';
import { COMMIT } from './pinned-model.js';

const DEFAULT_TIMEOUT_SECONDS = 30;
/** Mirrors answer 403 for a file that they do not have. */
const ABSENT_STATUSES = [403, 404];

/** A model's repository on the hub or a mirror, read with plain GET and HEAD requests. */
export class HubRepository {
  constructor(
    private readonly name: string,
    private readonly sources: ModelSources,
  ) {}

  cacheFolder(commit: string): string {
    return join(this.sources.cacheFolder, 'models', this.name.replace('/', '--'), commit);
  }

  async latestCommit(): Promise<string> {
    const { url, headers, timeoutSeconds } = this.request('main', CONFIG_FILE);
    try {
      // The hub names the commit in its first answer, which may be a redirect.
      const response = await fetch(url, {
        method: 'HEAD',
        headers,
        redirect: 'manual',
        signal: AbortSignal.timeout(timeoutSeconds * 1000),
      });
      const commit = response.headers.get('x-repo-commit') ?? '';
      if (COMMIT.test(commit)) return commit;
      throw new StatusError(response.status);
    } catch (error) {
      throw this.explain(error, CONFIG_FILE, "Check the model's full name too.");
    }
  }

  /** `remedy` ends the message of a failure. */
  async download(
    commit: string,
    file: WantedFile,
    control: Pick<Download, 'signal' | 'onBytes'>,
    remedy: string,
  ): Promise<void> {
    const request = this.request(commit, file.name);
    try {
      await downloadFile(file, this.cacheFolder(commit), { ...request, ...control });
    } catch (error) {
      control.signal.throwIfAborted();
      throw this.explain(error, file.name, remedy);
    }
  }

  async downloadIfPresent(commit: string, name: string): Promise<boolean> {
    const task = `Downloading ${name} of ${this.name}`;
    const onBytes: Download['onBytes'] = (done, total) => this.sources.onDownload?.({ task, done, total });
    try {
      await this.download(
        commit,
        { name },
        { signal: new AbortController().signal, onBytes },
        'Or name a folder that holds the model.',
      );
      return true;
    } catch (error) {
      const { cause } = error as Error;
      if (cause instanceof StatusError && ABSENT_STATUSES.includes(cause.status)) return false;
      throw error;
    }
  }

  private request(revision: string, file: string): Omit<Download, 'signal' | 'onBytes'> {
    const { hubEndpoint, hubToken, hubTimeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = this.sources;
    const url = URL.parse(`${hubEndpoint.replace(/\/+$/, '')}/${this.name}/resolve/${revision}/${file}`);
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw new KpgraphError(
        'MODEL_UNAVAILABLE',
        `Cannot download ${this.name}: HF_ENDPOINT must be an http or https address without a user name or ` +
          'password, such as https://huggingface.co. A token goes in HF_TOKEN.',
      );
    }
    return { url, headers: hubToken ? { authorization: `Bearer ${hubToken}` } : {}, timeoutSeconds: hubTimeoutSeconds };
  }

  private explain(error: unknown, file: string, remedy: string): KpgraphError {
    const { hubEndpoint, hubToken } = this.sources;
    // The message is shown to API clients, and fetch quotes a header that it rejects.
    const cause = hubToken ? rootCause(error).replaceAll(hubToken.trim(), '…') : rootCause(error);
    const explained = new KpgraphError(
      'MODEL_UNAVAILABLE',
      `Cannot download ${file} of ${this.name} from ${new URL(hubEndpoint).origin}: ${cause}. ` +
        `Check the connection, HF_ENDPOINT, HF_TOKEN and that KPGRAPH_CACHE can be written, and try again. ${remedy}`,
    );
    if (error instanceof StatusError) explained.cause = error;
    return explained;
  }
}

/** fetch says only "fetch failed", and keeps the reason in `cause`. */
function rootCause(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return cause ? rootCause(cause) : message || (code ?? String(error));
}
