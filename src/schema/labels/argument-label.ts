import { Float, Int, ObjectType } from 'type-graphql';
import type { Category, LabelSource, PairLabel } from '../../domain/labels.js';
import { CategoryEnum, LabelSourceEnum, PairLabelEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { KeyPoint } from '../graph/topic.js';

@ObjectType({ description: 'Whether an argument makes one key point, with the votes behind that.' })
export class LabeledKeyPoint {
  @Value(() => KeyPoint, 'The key point.')
  keyPoint!: KeyPoint;

  @Value(() => PairLabelEnum, 'The label of the pair.')
  label!: PairLabel;

  @Nullable(() => Int, 'Valid judgments that ticked it. Null unless the labels come from judgments.')
  votes!: number | null;

  @Nullable(() => Int, 'Valid judgments that were offered it. Null unless the labels come from judgments.')
  raters!: number | null;

  @Nullable(() => Float, '`votes` over `raters`, from 0 to 1. Null without raters.')
  share!: number | null;

  @Nullable(() => Float, 'The probability of a match under DAWID_SKENE or MACE. Otherwise, and without raters, null.')
  posterior!: number | null;
}

@ObjectType({ description: 'What people say that an argument expresses.' })
export class ArgumentLabel {
  @Value(() => CategoryEnum, 'What its pairs add up to.')
  category!: Category;

  @Nullable(() => LabelSourceEnum, "Where its side's labels come from. Null if the side has none.")
  source!: LabelSource | null;

  @Value(() => Int, 'Its judgments that pass quality control, whatever the source is.')
  validJudgments!: number;

  @Nullable(() => Int, 'Valid judgments that chose None. Null unless the labels come from judgments.')
  noneVotes!: number | null;

  @Value(() => [LabeledKeyPoint], 'Every key point of the side, in import order.')
  pairs!: LabeledKeyPoint[];
}

@ObjectType({ description: "One row of the paper's Table 3." })
export class CategoryStats {
  @Value(() => CategoryEnum, 'The category.')
  category!: Category;

  @Value(() => Int, 'Its arguments.')
  count!: number;

  @Nullable(() => Float, 'Of the labelled arguments, from 0 to 1. Null for UNLABELED, and when nothing is labelled.')
  share!: number | null;
}

@ObjectType({ description: 'How many pairs have one label.' })
export class PairLabelCount {
  @Value(() => PairLabelEnum, 'The label.')
  label!: PairLabel;

  @Value(() => Int, 'Pairs of labelled arguments that have it.')
  count!: number;
}
