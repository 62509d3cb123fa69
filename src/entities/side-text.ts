import { Column, PrimaryGeneratedColumn } from 'typeorm';
import { Revisioned } from './revisioned.js';

/** What arguments and key points have in common. Ids give the import order. */
export abstract class SideText extends Revisioned {
  @PrimaryGeneratedColumn('identity', { type: 'integer' })
  id!: number;

  @Column('integer')
  datasetId!: number;

  @Column('integer')
  sideId!: number;

  @Column('text')
  key!: string;

  @Column('text')
  text!: string;

  /** Made from a judgments file's items or answers, not given in its own right. */
  @Column('boolean')
  inferred!: boolean;
}
