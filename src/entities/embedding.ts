import { Column, Entity, PrimaryColumn } from 'typeorm';

const primaryKeyConstraintName = 'embedding_pkey';

@Entity('embedding')
export class Embedding {
  /** SHA-256 of the encoder's fingerprint and the text. */
  @PrimaryColumn('bytea', { primaryKeyConstraintName })
  fingerprint!: Buffer;

  /** Little-endian float32. */
  @Column('bytea')
  vector!: Buffer;
}
