import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Validity } from '../../services/access/validity.js';
import type { RequestRecord } from '../request-record.js';

export interface CachedResponse extends Pick<RequestRecord, 'operation'> {
  body: Buffer;
  contentType: string;
  isValid: Validity;
}

const LONGEST_KEY = 2 ** 16;
const BYTES_PER_ENTRY = 1200;

/** Whole responses, each for one token. One is served only while all that it was made from is unchanged. */
export class ResponseCache {
  private readonly entries: LRUCache<string, CachedResponse> | null;

  constructor(maxSize: number) {
    const sizeCalculation = ({ body }: CachedResponse, key: string): number =>
      body.length + 2 * key.length + BYTES_PER_ENTRY;
    this.entries =
      maxSize > 0 ? new LRUCache({ maxSize, maxEntrySize: Math.ceil(maxSize / 16), sizeCalculation }) : null;
  }

  /** Holds all of a request that can change its response. Null for one that is not to be kept. */
  keyOf({ admission, method, url, headers, body = '' }: FastifyRequest): string | null {
    if (!this.entries || (body as string).length > LONGEST_KEY) return null;
    return [admission.epoch, admission.caller.tokenId, method, url, headers.accept, headers['content-type'], body].join(
      '\n',
    );
  }

  async get(key: string, { admission }: FastifyRequest): Promise<CachedResponse | undefined> {
    const response = this.entries?.get(key);
    return (await response?.isValid(admission.revisions)) ? response : undefined;
  }

  set(key: string, response: CachedResponse): void {
    this.entries?.set(key, response);
  }
}
