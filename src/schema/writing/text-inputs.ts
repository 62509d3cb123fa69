import { Float, ID, InputType } from 'type-graphql';
import { LIMITS } from '../../domain/limits.js';
import type { Stance } from '../../domain/stance.js';
import { defineEnum, StanceEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';
import { Attribute } from '../graph/argument.js';
import { EDIT } from './outline-inputs.js';

export const OldVotes = defineEnum(
  'OldVotes',
  'What becomes of the judgments and published labels of a text that is reworded.',
  {
    KEEP: 'They stay, because the new text means the same.',
    DISCARD:
      'They no longer count. The judgments of an argument go into the history; a key point counts as never having been shown.',
  },
);

const TOPIC = "The topic's text. A topic or side that the dataset lacks is added.";
const DATASET = "The dataset's name.";

@InputType({ description: 'A key point to add. One that the dataset holds already changes nothing.' })
export class KeyPointInput {
  @Value(() => String, TOPIC)
  topic!: string;

  @Nullable(() => StanceEnum, "The side's stance.", 'NONE')
  stance?: Stance | null;

  @Nullable(() => String, 'Your own id for it. By default one is made from the text.')
  key?: string | null;

  @Value(() => String, 'What it says.')
  text!: string;
}

@InputType({
  description: 'An argument to add. With a key, adding it again changes nothing; without one, it is always new.',
})
export class ArgumentInput extends KeyPointInput {
  @Nullable(() => Float, 'A quality score; higher is better.')
  quality?: number | null;

  @Nullable(() => Float, 'A survey weight, 0 or more.')
  weight?: number | null;

  @Nullable(() => [Attribute], 'Its attributes, each name once.')
  attributes?: Attribute[] | null;
}

@InputType({ description: 'A new key point.' })
export class CreateKeyPointInput extends KeyPointInput {
  @Value(() => String, DATASET)
  dataset!: string;
}

@InputType({ description: 'A new argument.' })
export class CreateArgumentInput extends ArgumentInput {
  @Value(() => String, DATASET)
  dataset!: string;
}

@InputType({ description: 'Key points to add, all or none.' })
export class AddKeyPointsInput {
  @Value(() => String, DATASET)
  dataset!: string;

  @Value(() => [KeyPointInput], `At most ${LIMITS.bulkRows}.`)
  keyPoints!: KeyPointInput[];
}

@InputType({ description: 'Arguments to add, all or none.' })
export class AddArgumentsInput {
  @Value(() => String, DATASET)
  dataset!: string;

  @Value(() => [ArgumentInput], `At most ${LIMITS.bulkRows}.`)
  arguments!: ArgumentInput[];
}

@InputType({ description: `Changes to a key point. ${EDIT}` })
export class UpdateKeyPointInput {
  @Value(() => ID, 'Its id.')
  id!: string;

  @Nullable(() => String, 'Its new text.')
  text?: string | null;

  @Nullable(() => OldVotes, 'Required if the wording changes and it has judgments or published labels.')
  oldVotes?: keyof typeof OldVotes | null;
}

@InputType({ description: `Changes to an argument. ${EDIT}` })
export class UpdateArgumentInput extends UpdateKeyPointInput {
  @Nullable(() => StanceEnum, 'Moves it to another side of its topic. Any votes must then be discarded.')
  stance?: Stance | null;

  @Nullable(() => Float, 'Its quality score. Null removes it.')
  quality?: number | null;

  @Nullable(() => Float, 'Its survey weight, 0 or more. Null removes it.')
  weight?: number | null;

  @Nullable(() => [Attribute], 'Replaces all its attributes.')
  attributes?: Attribute[] | null;
}
