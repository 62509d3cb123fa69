import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

/** A model that a user trained, or whose scores they imported. Every process on the database can use it. */
@Entity('saved_model')
@Check('saved_model_name_given', `name <> ''`)
@Check('saved_model_kind_known', `kind IN ('TRAINED', 'IMPORTED')`)
export class SavedModel {
  @PrimaryColumn('text', { primaryKeyConstraintName: 'saved_model_pkey' })
  name!: string;

  @Column('text')
  kind!: 'TRAINED' | 'IMPORTED';

  /** SHA-256 of the file. */
  @Column('text')
  checksum!: string;

  @Column('bytea')
  file!: Buffer;
}
