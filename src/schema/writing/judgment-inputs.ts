import { InputType } from 'type-graphql';
import { LIMITS } from '../../domain/limits.js';
import type { Stance } from '../../domain/stance.js';
import { StanceEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';

@InputType({ description: "One annotator's answer for one argument." })
export class JudgmentInput {
  @Value(
    () => String,
    'Who answered. An unknown key adds an annotator. An e-mail or IP address is stored as a pseudonym.',
  )
  annotatorKey!: string;

  @Value(() => String, "The argument's key.")
  argumentKey!: string;

  @Value(() => [String], "The keys of the ticked key points, all of the argument's side. Empty counts as None.")
  keyPointKeys!: string[];

  @Nullable(() => [String], "What the annotator was shown; by default the side's current key points.")
  offeredKeyPointKeys?: string[] | null;

  @Nullable(
    () => Boolean,
    'Whether None was ticked. Together with a key point it is stored, and excluded as ILLEGAL_CHOICE.',
  )
  none?: boolean | null;

  @Nullable(() => StanceEnum, 'The stance that the annotator read in the argument, if they were asked.')
  stanceAnswer?: Stance | null;
}

@InputType({ description: 'Judgments to store, all or none.' })
export class SubmitJudgmentsInput {
  @Value(() => String, "The dataset's name.")
  dataset!: string;

  @Value(
    () => [JudgmentInput],
    `At most ${LIMITS.bulkRows}. One that repeats its annotator's current answer changes nothing.`,
  )
  judgments!: JudgmentInput[];

  @Nullable(
    () => String,
    'A unique text of your choice. With it, even a retry that arrives after a newer answer changes nothing.',
  )
  requestId?: string | null;
}
