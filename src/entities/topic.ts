import { Check, Column, Entity, ForeignKey, PrimaryGeneratedColumn, Unique } from 'typeorm';
import { Dataset } from './dataset.js';
import { Revisioned } from './revisioned.js';

@Entity('topic')
@Unique('topic_text', ['datasetId', 'text'])
@Unique('topic_in_dataset', ['datasetId', 'id'])
@Check('topic_text_given', `text <> ''`)
@ForeignKey(() => Dataset, ['datasetId'], ['id'], { name: 'topic_dataset', onDelete: 'CASCADE' })
export class Topic extends Revisioned {
  @PrimaryGeneratedColumn('identity', { type: 'integer' })
  id!: number;

  @Column('integer')
  datasetId!: number;

  @Column('text')
  text!: string;

  @Column('text', { nullable: true })
  split!: string | null;
}
