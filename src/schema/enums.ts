import 'reflect-metadata';
import { registerEnumType } from 'type-graphql';
import type { Mark } from '../domain/judgments.js';
import type { Category, Exclusion, LabelSource, PairLabel } from '../domain/labels.js';
import type { Policy } from '../domain/matching.js';
import type { Consolidation } from '../domain/protocol.js';
import type { Stance } from '../domain/stance.js';

/** An enum whose values are their own names, as they are in the domain's types. */
export function defineEnum<Name extends string>(
  name: string,
  description: string,
  values: Record<Name, string>,
): Record<Name, Name> {
  const entries = Object.entries<string>(values);
  const members = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(entries.map(([value, meaning]) => [value, { description: meaning }]));
  registerEnumType(members, { name, description, valuesConfig });
  return members as Record<Name, Name>;
}

export const StanceEnum = defineEnum<Stance>('Stance', 'The position that a text takes on its topic.', {
  PRO: 'For the topic.',
  CON: 'Against the topic.',
  NONE: 'No position, as in surveys and reviews.',
});

export const CategoryEnum = defineEnum<Category>('Category', "What an argument's labels add up to.", {
  SINGLE: 'It matches one key point.',
  MULTIPLE: 'It matches several key points.',
  NONE: 'It matches none, and at least `matchShare` of its valid judgments chose None.',
  AMBIGUOUS: 'It matches none, yet too few chose None: the votes are split.',
  UNMATCHED: 'No published label is positive. Without votes, NONE and AMBIGUOUS cannot be told apart.',
  UNLABELED: 'It has no published label, or too few valid judgments. It is left out of every share.',
});

export const PairLabelEnum = defineEnum<PairLabel>('PairLabel', 'Whether an argument makes a key point.', {
  MATCH: 'At least `matchShare` ticked the key point, or the published label is 1.',
  NO_MATCH: 'At most `noMatchShare` did, or the published label is 0.',
  UNDECIDED: 'In between, seen by too few, or without a published label. Evaluation leaves it out.',
});

export const LabelSourceEnum = defineEnum<LabelSource>('LabelSource', "Where a side's labels come from.", {
  JUDGMENTS: "Consolidated from annotators' judgments.",
  PUBLISHED: 'Imported as finished 0/1 labels.',
});

export const ExclusionEnum = defineEnum<Exclusion | 'REPLACED'>(
  'Exclusion',
  'Why a judgment does not count. It gets the first reason that applies, and is never deleted.',
  {
    REJECTED: 'The labelling platform marked it tainted, rejected or cancelled.',
    TEST_QUESTION: "It answers one of the platform's gold questions.",
    ANNOTATOR_BLOCKED: "Its annotator is blocked, or is not on the dataset's trusted list.",
    ANNOTATOR_STANCE: "Its annotator's share of wrong stance answers is above `maxStanceErrorRate`.",
    ANNOTATOR_KAPPA: "Its annotator's annotator-κ is below `minAnnotatorKappa`.",
    WRONG_STANCE: 'Its own stance answer is wrong.',
    ILLEGAL_CHOICE: 'It ticks both None and a key point.',
    REPLACED: 'A later judgment replaced it, or its argument was reworded. It is history, and no count includes it.',
  },
);

export const MarkEnum = defineEnum<Mark>('Mark', 'How the labelling platform set a judgment aside.', {
  REJECTED: 'Tainted, rejected or cancelled.',
  TEST_QUESTION: 'An answer to a gold question.',
});

export const ConsolidationEnum = defineEnum<Consolidation>('Consolidation', 'How valid judgments become labels.', {
  VOTES: 'By the share of ticks, as in the paper.',
  DAWID_SKENE: "By the posterior of Dawid and Skene's model (1979), which learns each annotator's error rates.",
  MACE: 'By the posterior of MACE (Hovy et al. 2013), which learns how often each annotator guesses.',
});

export const PolicyEnum = defineEnum<Policy>(
  'Policy',
  'How key points are selected from their scores. Ties go to the key point imported first.',
  {
    THRESHOLD: 'Every key point whose score is at least the threshold.',
    BEST_MATCH: 'The best key point, always.',
    BEST_MATCH_THRESHOLD: 'The best key point, if its score is at least the threshold.',
    DUAL_THRESHOLD:
      'As BEST_MATCH_THRESHOLD; also the second, if it reaches the threshold and the best reaches the upper one.',
  },
);
