import { ErrorCollector, type KpgraphError } from '../../domain/errors.js';
import { errorAt, type KeyPointRecord, type Located, type Source } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import type { Draft, DraftArgument, DraftKeyPoint } from '../writing/draft.js';
import type { OldVotes } from '../writing/old-votes.js';

export interface ConflictOptions {
  keyPrefix?: string | null;
  onConflict?: 'UPDATE' | 'SKIP' | null;
  oldVotes?: OldVotes | null;
  /** What judgments without ids or times are, that repeat answers from before their side's texts changed. */
  repeatedRows?: 'OLD' | 'NEW' | null;
}

/** What a key in the files stands for: null if its row was skipped, and with it all that refers to it. */
export interface Claim<Item> {
  record: KeyPointRecord;
  item: Item | null;
}

/** The state of turning records into changes. */
export class Planning {
  readonly errors = new ErrorCollector();
  readonly notes: string[] = [];
  readonly keyPrefix: string;
  readonly keyPointClaims = new Map<string, Claim<DraftKeyPoint>>();
  readonly argumentClaims = new Map<string, Claim<DraftArgument>>();
  /** Rows that say what the dataset, or an earlier row, says already. */
  knownRows = 0;
  skippedRows = 0;

  constructor(
    readonly draft: Draft,
    readonly options: ConflictOptions,
  ) {
    this.keyPrefix = options.keyPrefix ?? '';
  }

  /** By its key in the files. Null if it was skipped, and undefined if it is unknown. */
  keyPoint(key: string): DraftKeyPoint | null | undefined {
    const claim = this.keyPointClaims.get(key);
    return claim ? claim.item : this.draft.keyPoint(this.keyPrefix + key);
  }

  /** By its key in the files. Null if it was skipped, and undefined if it is unknown. */
  argument(key: string): DraftArgument | null | undefined {
    const claim = this.argumentClaims.get(key);
    return claim ? claim.item : this.draft.argument(this.keyPrefix + key);
  }

  /** Plans each record, and collects the faults. */
  *each<Record>(records: Iterable<Record>, plan: (record: Record) => void): Steps<void> {
    let count = 0;
    for (const record of records) {
      this.errors.attempt(() => plan(record));
      if (++count % 256 === 0) yield;
    }
  }

  /** Whether a record that contradicts the dataset wins. Without a choice by the user, it is an error. */
  overrules(
    record: Located,
    field: keyof Source['columns'] | undefined,
    cause: string,
    { offerPrefix = true } = {},
  ): boolean {
    if (!this.options.onConflict) throw conflict(record, field, cause, offerPrefix);
    if (this.options.onConflict === 'SKIP') this.skippedRows++;
    return this.options.onConflict === 'UPDATE';
  }
}

function conflict(
  record: Located,
  field: keyof Source['columns'] | undefined,
  cause: string,
  offerPrefix: boolean,
): KpgraphError {
  const remedy =
    record.source.unit === 'index'
      ? 'Use another key, or an update mutation.'
      : `Use ${offerPrefix ? '--key-prefix TEXT to keep both, ' : ''}--on-conflict update to take the file's, or --on-conflict skip to keep the dataset's.`;
  return errorAt(record, field, `${cause} ${remedy}`, 'CONFLICT');
}
