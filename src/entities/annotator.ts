import { Check, Column, Entity, ForeignKey, PrimaryGeneratedColumn, Unique } from 'typeorm';
import { Dataset } from './dataset.js';
import { Revisioned } from './revisioned.js';

@Entity('annotator')
@Unique('annotator_key', ['datasetId', 'key'])
@Check('annotator_key_given', `key <> ''`)
@ForeignKey(() => Dataset, ['datasetId'], ['id'], { name: 'annotator_dataset', onDelete: 'CASCADE' })
export class Annotator extends Revisioned {
  @PrimaryGeneratedColumn('identity', { type: 'integer' })
  id!: number;

  @Column('integer')
  datasetId!: number;

  @Column('text')
  key!: string;

  @Column('text', { nullable: true })
  name!: string | null;

  @Column('boolean', { default: false })
  blocked!: boolean;
}
