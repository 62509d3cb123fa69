import { Check, Column, Entity, ForeignKey, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Stance } from '../domain/stance.js';
import { Revisioned } from './revisioned.js';
import { Topic } from './topic.js';

@Entity('side')
@Unique('side_stance', ['topicId', 'stance'])
@Unique('side_in_dataset', ['datasetId', 'id'])
@Check('side_stance_known', `stance IN ('PRO', 'CON', 'NONE')`)
@ForeignKey(() => Topic, ['datasetId', 'topicId'], ['datasetId', 'id'], { name: 'side_topic', onDelete: 'CASCADE' })
export class Side extends Revisioned {
  @PrimaryGeneratedColumn('identity', { type: 'integer' })
  id!: number;

  @Column('integer')
  datasetId!: number;

  @Column('integer')
  topicId!: number;

  @Column('text')
  stance!: Stance;

  /** The last revision that changed the side's texts or labels, or took votes away. */
  @Column('integer', { default: 0 })
  contentRevision!: number;

  /** The last revision that added or replaced judgments. */
  @Column('integer', { default: 0 })
  judgmentRevision!: number;

  /** The last revision that changed proposals, merged texts, corrections, samples or pins. */
  @Column('integer', { default: 0 })
  reviewRevision!: number;

  @Column('integer', { default: 0 })
  argumentCount!: number;

  @Column('integer', { default: 0 })
  labelCount!: number;

  /** Without replaced judgments. */
  @Column('integer', { default: 0 })
  judgmentCount!: number;

  /** The latest writes of judgments, newest first. It lets a reader fetch only the arguments that they touched. */
  @Column('integer', { array: true, default: '{}' })
  recentJudgments!: [judgmentRevisionBefore: number, firstArgumentId: number, lastArgumentId: number][];
}
