import { Column, Entity, PrimaryGeneratedColumn, Unique } from 'typeorm';

/** One version of a model that has stored scores. */
@Entity('model')
@Unique('model_fingerprint', ['fingerprint'])
export class Model {
  @PrimaryGeneratedColumn('identity', { type: 'integer' })
  id!: number;

  @Column('text')
  name!: string;

  /** Of everything but the texts that the model's scores depend on. */
  @Column('text')
  fingerprint!: string;
}
