import { Int, ObjectType } from 'type-graphql';
import type { Policy } from '../../domain/matching.js';
import { PolicyEnum } from '../enums.js';
import { Nullable, Value } from '../fields.js';

@ObjectType({ description: 'Something that scores how well an argument matches a key point.' })
export class Model {
  @Value(() => String, 'What `MatcherInput.model` takes.')
  name!: string;

  @Value(() => String, 'What it is, and the range of its scores.')
  description!: string;

  @Value(() => PolicyEnum, 'The policy that applies where none is given.')
  defaultPolicy!: Policy;

  @Value(() => [String], 'The topics whose labels shaped it or its thresholds. `evaluate` leaves them out.')
  fittedTopics!: string[];

  @Nullable(() => Int, 'It reads only this many tokens of a text. Null if it reads all.')
  maxTokens!: number | null;
}
