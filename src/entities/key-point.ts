import { Check, Entity, ForeignKey, Unique } from 'typeorm';
import { SideText } from './side-text.js';
import { Side } from './side.js';

@Entity('key_point')
@Unique('key_point_key', ['datasetId', 'key'])
@Unique('key_point_in_side', ['sideId', 'id'])
@Check('key_point_given', `key <> '' AND text <> ''`)
@ForeignKey(() => Side, ['datasetId', 'sideId'], ['datasetId', 'id'], { name: 'key_point_side', onDelete: 'CASCADE' })
export class KeyPoint extends SideText {}
