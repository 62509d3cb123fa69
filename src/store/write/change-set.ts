import type { Attributes } from '../../domain/attribute.js';
import type { Mark } from '../../domain/judgments.js';
import type { Stance } from '../../domain/stance.js';
import type { Dataset } from '../../entities/dataset.js';
import type { AnnotatorRow, TopicRow } from '../read/read-outlines.js';
import type { ModelToSave } from '../saved-models.js';
import { ReviewChanges } from './review-changes.js';

/** A stored row, or one that the same change set adds. A new row's id is filled in when it is inserted. */
export interface Row {
  id: number;
}

export interface InSide extends Row {
  side: Row;
}

export interface SideValues extends Row {
  topic: Row;
  stance: Stance;
}

export interface KeyPointValues extends InSide {
  key: string;
  text: string;
  inferred: boolean;
}

export interface ArgumentValues extends KeyPointValues {
  quality: number | null;
  weight: number | null;
  attributes: Attributes;
}

export interface LabelValues {
  argument: InSide;
  keyPoint: Row;
  matches: boolean;
}

/** All of a side's key points, parted into those that an annotator was shown and the others. */
export interface Offer {
  shown: readonly Row[];
  hidden: readonly Row[];
  /** Key points that later files reveal by their answers count as shown too. */
  includesInferred: boolean;
}

export interface JudgmentValues extends Row {
  argument: InSide;
  annotator: Row;
  offer: Offer;
  /** In import order. */
  ticks: readonly Row[];
  none: boolean;
  tickedWithdrawn: boolean;
  stanceAnswer: Stance | null;
  mark: Mark | null;
  time: number | null;
  sourceId: string | null;
  /** It goes straight into the history. */
  replaced: boolean;
}

export type DatasetSettings = Pick<
  Dataset,
  'name' | 'description' | 'protocol' | 'trustedAnnotators' | 'judgmentsPerArgument' | 'defaultModel'
>;

/** Everything that one write does to one dataset. It is applied whole or not at all. */
export class ChangeSet {
  settings: Partial<DatasetSettings> = {};

  readonly added = {
    topics: [] as TopicRow[],
    sides: [] as SideValues[],
    keyPoints: [] as KeyPointValues[],
    arguments: [] as ArgumentValues[],
    labels: [] as LabelValues[],
    annotators: [] as AnnotatorRow[],
    judgments: [] as JudgmentValues[],
  };

  readonly updated = {
    topics: new Set<TopicRow>(),
    keyPoints: new Set<KeyPointValues>(),
    arguments: new Set<ArgumentValues>(),
    annotators: new Set<AnnotatorRow>(),
  };

  /** Scores that an import brings, which belong to no dataset but must be stored with the rest or not at all. */
  model: ModelToSave | null = null;

  readonly review = new ReviewChanges();

  readonly replacedJudgments: (Row & { argument: InSide })[] = [];

  /** What is taken away. "Votes" are the published labels and the judgments' decisions about something. */
  readonly erased = {
    topics: [] as Row[],
    keyPoints: [] as InSide[],
    arguments: [] as InSide[],
    keyPointVotes: [] as InSide[],
    argumentVotes: [] as InSide[],
    /** Of arguments that lose their votes because they leave the side. */
    argumentHistories: [] as InSide[],
    labels: [] as Omit<LabelValues, 'matches'>[],
  };

  get addedRows(): number {
    return Object.values(this.added).reduce((sum, rows) => sum + rows.length, 0);
  }

  get erasesAnything(): boolean {
    return Object.values(this.erased).some((rows) => rows.length > 0);
  }

  get isEmpty(): boolean {
    const updates = Object.keys(this.settings).length > 0 || Object.values(this.updated).some((rows) => rows.size > 0);
    return (
      this.addedRows + this.replacedJudgments.length + this.review.sides.size === 0 &&
      !updates &&
      !this.erasesAnything &&
      this.model === null
    );
  }
}
