import type { Mark } from '../../domain/judgments.js';
import type { Column } from '../columns.js';
import type { Row, Table } from '../tables/table.js';

/** Where a platform keeps what, in a table of judgments. The names of inputs and outputs are the job's own. */
export interface Layout {
  format: string;
  table: Table;
  /**
   * "prefixed": the headers tell inputs from outputs. In the others both are the same columns: a "report" has
   * whatever the job uploaded and asked, and a "plain" table was made by hand or by a script.
   */
  kind: 'prefixed' | 'report' | 'plain';
  inputs: Column[];
  outputs: Column[];
  annotator: Column;
  platformKey?: Column;
  /** The item's id may have been chosen by the user, and so be an argument's key. */
  userChoosesKeys?: boolean;
  time?: Column;
  /** A blank answer is a question passed over, since ticking nothing is written otherwise. */
  blankIsUnanswered?: boolean;
  /** UNANSWERED is a task that was handed out but never submitted. */
  status(row: Row): Mark | 'UNANSWERED' | null;
  sourceId(row: Row): string | null;
}
