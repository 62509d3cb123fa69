import type { Correction } from '../../entities/correction.js';
import type { MergedText } from '../../entities/merged-text.js';
import type { Pin } from '../../entities/pin.js';
import type { Proposal } from '../../entities/proposal.js';
import type { Sample } from '../../entities/sample.js';
import type { Sql } from '../database.js';
import type { SideRow } from './read-outlines.js';
import { RevisionGone } from './read-per-side.js';

export type ProposalRow = Omit<Proposal, 'sideId'>;
export type SampleRow = Omit<Sample, 'sideId' | 'drawnAt'> & { drawnAt: string };
export type PinRow = Pick<Pin, 'id' | 'name' | 'pinnedRevision'> & { pinnedAt: string };

/** What people have done with a side's model matches. Each list is in the order in which it was stored. */
export interface SideReview {
  proposals: readonly ProposalRow[];
  mergedTexts: readonly Omit<MergedText, 'sideId'>[];
  corrections: readonly Omit<Correction, 'sideId'>[];
  samples: readonly SampleRow[];
  pins: readonly PinRow[];
  byteSize: number;
}

const PIECE_BYTES = 2 ** 18;

export const NO_REVIEW: SideReview = {
  proposals: [],
  mergedTexts: [],
  corrections: [],
  samples: [],
  pins: [],
  byteSize: 0,
};

const list = (table: string, columns: string, order = 'id'): string =>
  `(SELECT coalesce(json_agg(r), '[]') FROM (SELECT ${columns} FROM ${table} WHERE side_id = side.id ORDER BY ${order}) r)`;

const SELECT = `
  SELECT json_build_object(
    'proposals', ${list(
      'proposal',
      `id, text, merged_texts AS "mergedTexts", status, model, source_argument_id AS "sourceArgumentId",
       is_edited AS "isEdited", key_point_id AS "keyPointId"`,
    )},
    'mergedTexts', ${list('merged_text', 'id, key_point_id AS "keyPointId", text')},
    'corrections', ${list('correction', 'argument_id AS "argumentId", key_point_id AS "keyPointId", matches', '1, 2')},
    'samples', ${list(
      'sample',
      `id, name, coder, seed, size, drawn_revision AS "drawnRevision", drawn_at AS "drawnAt",
       shuffled_argument_ids AS "shuffledArgumentIds"`,
    )},
    'pins', ${list('pin', 'id, name, pinned_revision AS "pinnedRevision", pinned_at AS "pinnedAt"')}
  )::text AS json
  FROM unnest($1::integer[], $2::integer[], $3::integer[])
    WITH ORDINALITY wanted (id, content_revision, review_revision, position)
  JOIN side USING (id, content_revision, review_revision)
  ORDER BY position`;

export async function readReviews(sql: Sql, sides: readonly SideRow[]): Promise<SideReview[]> {
  const rows = await sql.query<{ json: string }[]>(SELECT, [
    sides.map(({ id }) => id),
    sides.map((side) => side.contentRevision),
    sides.map((side) => side.reviewRevision),
  ]);
  if (rows.length < sides.length) throw new RevisionGone();
  return rows.map(({ json }) => ({ ...(JSON.parse(json) as SideReview), byteSize: 2 * json.length }));
}

/** In pieces, since the driver holds the event loop while it decodes a value. */
export async function readPinSnapshot(sql: Sql, id: number): Promise<Buffer> {
  const rows = await sql.query<{ piece: Buffer }[]>(
    `SELECT substring(snapshot FROM start FOR $2::integer) AS piece
     FROM pin, generate_series(1, length(snapshot), $2::integer) start WHERE id = $1 ORDER BY start`,
    [id, PIECE_BYTES],
  );
  if (rows.length === 0) throw new RevisionGone();
  return Buffer.concat(rows.map(({ piece }) => piece));
}
