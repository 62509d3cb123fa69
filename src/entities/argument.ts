import { Check, Column, Entity, ForeignKey, Unique } from 'typeorm';
import type { Attributes } from '../domain/attribute.js';
import { SideText } from './side-text.js';
import { Side } from './side.js';

@Entity('argument')
@Unique('argument_key', ['datasetId', 'key'])
@Unique('argument_in_side', ['sideId', 'id'])
@Check('argument_given', `key <> '' AND text <> ''`)
@Check('argument_weight', 'weight >= 0')
@ForeignKey(() => Side, ['datasetId', 'sideId'], ['datasetId', 'id'], { name: 'argument_side', onDelete: 'CASCADE' })
export class Argument extends SideText {
  @Column('double precision', { nullable: true })
  quality!: number | null;

  @Column('double precision', { nullable: true })
  weight!: number | null;

  @Column('jsonb')
  attributes!: Attributes;
}
