import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Mark } from '../domain/judgments.js';
import type { Stance } from '../domain/stance.js';
import { Annotator } from './annotator.js';
import { Argument } from './argument.js';
import { Revisioned } from './revisioned.js';

@Entity('judgment')
@Unique('judgment_one_current', ['sideId', 'argumentId', 'annotatorId', 'current'])
@Index('judgment_by_annotator', ['annotatorId'])
@Check('judgment_current', 'current IS NOT DISTINCT FROM NULLIF(replaced_revision IS NULL AND mark IS NULL, false)')
@Check('judgment_mark_known', `mark IN ('REJECTED', 'TEST_QUESTION')`)
@Check('judgment_stance_known', `stance_answer IN ('PRO', 'CON', 'NONE')`)
@Check('judgment_ticks_offered', 'NOT (ticks && not_offered)')
@ForeignKey(() => Argument, ['sideId', 'argumentId'], ['sideId', 'id'], {
  name: 'judgment_argument',
  onDelete: 'CASCADE',
})
@ForeignKey(() => Annotator, ['annotatorId'], ['id'], { name: 'judgment_annotator', onDelete: 'CASCADE' })
export class Judgment extends Revisioned {
  @PrimaryGeneratedColumn('identity', { type: 'integer' })
  id!: number;

  @Column('integer')
  sideId!: number;

  @Column('integer')
  argumentId!: number;

  @Column('integer')
  annotatorId!: number;

  /** The annotator was shown the side's key points with ids up to this one, less `notOffered`. */
  @Column('integer')
  offeredThrough!: number;

  @Column('integer', { array: true })
  notOffered!: number[];

  /** The part of `notOffered` that it was shown, before those key points were reworded or deleted. Null for none. */
  @Column('integer', { array: true, nullable: true })
  withdrawn!: number[] | null;

  /** Key points that later files of the same job reveal by their answers count as shown too. */
  @Column('boolean')
  offeredInferred!: boolean;

  /** Key point ids. */
  @Column('integer', { array: true })
  ticks!: number[];

  @Column('boolean')
  none!: boolean;

  /** It also ticked a key point that has since been deleted or reworded. */
  @Column('boolean')
  tickedWithdrawn!: boolean;

  @Column('text', { nullable: true })
  stanceAnswer!: Stance | null;

  @Column('text', { nullable: true })
  mark!: Mark | null;

  @Column('timestamptz', { nullable: true })
  answeredAt!: Date | null;

  /** The platform's id of the answer, or the id of the request that submitted it. */
  @Column('text', { nullable: true })
  sourceId!: string | null;

  /** The dataset revision from which a later judgment stands in its place. */
  @Column('integer', { nullable: true })
  replacedRevision!: number | null;

  /** True or null, never false: the unique constraint then admits any number of replaced and marked judgments. */
  @Column('boolean', { nullable: true })
  current!: true | null;
}
