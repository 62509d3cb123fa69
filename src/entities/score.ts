import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Model } from './model.js';
import { Side } from './side.js';

const primaryKeyConstraintName = 'score_pkey';

/** A run of one model's scores for the pairs of one side. */
@Entity('score')
@ForeignKey(() => Side, ['sideId'], ['id'], { name: 'score_side', onDelete: 'CASCADE' })
@ForeignKey(() => Model, ['modelId'], ['id'], { name: 'score_model', onDelete: 'CASCADE' })
export class Score {
  @PrimaryColumn('integer', { primaryKeyConstraintName })
  sideId!: number;

  @PrimaryColumn('integer', { primaryKeyConstraintName })
  modelId!: number;

  /** The index of the run's first pair, counting key points within arguments. */
  @PrimaryColumn('integer', { primaryKeyConstraintName })
  firstPair!: number;

  /** Of the side's texts when they were scored. */
  @Column('text')
  textsFingerprint!: string;

  /** Little-endian float64. */
  @Column('bytea')
  scores!: Buffer;
}
