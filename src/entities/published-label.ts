import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Argument } from './argument.js';
import { KeyPoint } from './key-point.js';
import { Revisioned } from './revisioned.js';

const primaryKeyConstraintName = 'published_label_pkey';

/** Both foreign keys include the side, so a label can only join an argument to a key point of its own side. */
@Entity('published_label')
@ForeignKey(() => Argument, ['sideId', 'argumentId'], ['sideId', 'id'], { name: 'label_argument', onDelete: 'CASCADE' })
@ForeignKey(() => KeyPoint, ['sideId', 'keyPointId'], ['sideId', 'id'], {
  name: 'label_key_point',
  onDelete: 'CASCADE',
})
export class PublishedLabel extends Revisioned {
  @PrimaryColumn('integer', { primaryKeyConstraintName })
  sideId!: number;

  @PrimaryColumn('integer', { primaryKeyConstraintName })
  argumentId!: number;

  @PrimaryColumn('integer', { primaryKeyConstraintName })
  keyPointId!: number;

  @Column('boolean')
  matches!: boolean;
}
