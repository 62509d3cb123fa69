import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Caller, LOCAL_CALLER, maySeeDataset } from '../../domain/caller.js';
import { KpgraphError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { type AdmissionState, readAdmissionState } from '../../store/access/read-admission.js';
import { askUntilAnswered } from '../../store/ask-until-answered.js';
import type { DatasetRevision } from '../../store/read/read-revisions.js';
import type { App } from '../app.js';
import { hashSecret } from './manage-tokens.js';

/** Who sent a request, and the state of the datasets that they may see when it arrived. */
export interface Admission {
  readonly caller: Caller;
  /** Revisions compare only within one epoch of the database. */
  readonly epoch: string;
  readonly revisions: readonly DatasetRevision[];
}

/**
 * Asks the database about every request, so that a new or revoked token counts at once on every server. Requests that
 * arrive while a statement runs share the next one: never the running one, which may have missed a change.
 */
export class Admissions {
  private running: Promise<unknown> = Promise.resolve();
  private epoch?: string;
  private next?: { count: number; hashes: Set<string>; state: Promise<AdmissionState> };

  constructor(private readonly app: App) {}

  /** Whether a token has ever been created. */
  async isLocked(): Promise<boolean> {
    return (await this.read(null)).isLocked;
  }

  /** Without a secret, it admits only if `mayBeOpen` and no token has ever been created. */
  async admit(secret: string | null, mayBeOpen: boolean): Promise<Admission> {
    const hash = secret === null ? null : hashSecret(secret);
    const { isLocked, tokens, revisions, epoch } = await this.read(hash);
    if (epoch !== (this.epoch ?? epoch)) this.app.memory.clear();
    this.epoch = epoch;
    if (mayBeOpen && !isLocked && secret === null) return { caller: LOCAL_CALLER, epoch, revisions };
    const token = tokens.find((valid) => valid.hash === hash);
    if (token) {
      const { id, scope, datasetId, annotatorKey } = token;
      const caller = { tokenId: id, scope, datasetId, annotatorKey };
      return { caller, epoch, revisions: revisions.filter((dataset) => maySeeDataset(caller, dataset.id)) };
    }
    throw new KpgraphError(
      'UNAUTHENTICATED',
      secret === null
        ? 'This server needs a token, in the header "Authorization: Bearer TOKEN". `kpgraph token create` makes one.'
        : 'The token is unknown or has been revoked. Ask whoever runs this server for a new one.',
    );
  }

  private read(hash: string | null): Promise<AdmissionState> {
    if (!this.next) {
      const hashes = new Set<string>();
      const state = this.running.then(async () => {
        this.next = undefined;
        // The pause lets every request that has arrived meanwhile be read, and join the next statement.
        return nextTurn(await askUntilAnswered(() => readAdmissionState(this.app.sql, [...hashes])));
      });
      this.running = state.catch(() => undefined);
      this.next = { count: 0, hashes, state };
    }
    if (++this.next.count > LIMITS.waitingAdmissions) {
      const limit = LIMITS.waitingAdmissions.toLocaleString('en');
      throw new KpgraphError(
        'BUSY',
        `The server has its limit of ${limit} requests waiting for the database. Try again.`,
      );
    }
    if (hash !== null) this.next.hashes.add(hash);
    return this.next.state;
  }
}
