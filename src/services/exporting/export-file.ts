import type { ProtocolOverrides } from '../../domain/protocol.js';
import type { Stance } from '../../domain/stance.js';

/** A file's text, produced piece by piece. */
export interface ExportFile {
  name: string;
  chunks: Iterable<string> | AsyncIterable<string>;
}

export interface ExportOptions {
  protocol?: ProtocolOverrides;
  /** Models whose scores or matches to include. */
  models?: readonly string[];
  /** Leaves out key points with fewer matches. */
  minMatches?: number;
  pseudonyms?: boolean;
  /** How many valid judgments each argument should have. */
  judgmentsPerArgument?: number;
}

/** As ArgKP writes them. */
export const STANCE_CODES: Record<Stance, number> = { PRO: 1, CON: -1, NONE: 0 };
