import { Column } from 'typeorm';

export abstract class Revisioned {
  /** The dataset revision that added the row. Above the dataset's own revision, the row is staged and unseen. */
  @Column('integer')
  revision!: number;
}
