import { Mutation, Resolver } from 'type-graphql';
import { DeleteInput } from '../../schema/writing/outline-inputs.js';
import {
  AddArgumentsPayload,
  AddKeyPointsPayload,
  ArgumentPayload,
  DeletePayload,
  KeyPointPayload,
} from '../../schema/writing/payloads.js';
import {
  AddArgumentsInput,
  AddKeyPointsInput,
  CreateArgumentInput,
  CreateKeyPointInput,
  UpdateArgumentInput,
  UpdateKeyPointInput,
} from '../../schema/writing/text-inputs.js';
import { addArguments, addKeyPoints } from '../../services/writing/add-texts.js';
import { deleteArgument, deleteKeyPoint, updateArgument, updateKeyPoint } from '../../services/writing/edit-texts.js';
import { Input, Mutate, type Mutator, type Payload } from './mutate.js';

@Resolver()
export class TextMutations {
  @Mutation(() => KeyPointPayload, {
    description: 'Adds a key point. Earlier judgments were not offered it, so they say nothing about it.',
  })
  createKeyPoint(@Mutate() mutate: Mutator, @Input(CreateKeyPointInput) input: CreateKeyPointInput): Promise<Payload> {
    return mutate.node('keyPoint', async (app) => (await addKeyPoints(app, input.dataset, [input]))[0]);
  }

  @Mutation(() => AddKeyPointsPayload, { description: 'Adds many key points, all or none.' })
  addKeyPoints(@Mutate() mutate: Mutator, @Input(AddKeyPointsInput) input: AddKeyPointsInput): Promise<Payload> {
    return mutate.nodes('keyPoints', (app) => addKeyPoints(app, input.dataset, input.keyPoints, 'keyPoints'));
  }

  @Mutation(() => KeyPointPayload, { description: 'Rewords a key point.' })
  updateKeyPoint(@Mutate() mutate: Mutator, @Input(UpdateKeyPointInput) input: UpdateKeyPointInput): Promise<Payload> {
    return mutate.node('keyPoint', (app) => updateKeyPoint(app, input));
  }

  @Mutation(() => DeletePayload, {
    description: 'Deletes a key point with its labels and ticks. The judgments stay, and none turns into a None.',
  })
  deleteKeyPoint(@Mutate() mutate: Mutator, @Input(DeleteInput) input: DeleteInput): Promise<Payload> {
    return mutate.value('deletedId', (app) => deleteKeyPoint(app, input));
  }

  @Mutation(() => ArgumentPayload, { description: 'Adds an argument.' })
  createArgument(@Mutate() mutate: Mutator, @Input(CreateArgumentInput) input: CreateArgumentInput): Promise<Payload> {
    return mutate.node('argument', async (app) => (await addArguments(app, input.dataset, [input]))[0]);
  }

  @Mutation(() => AddArgumentsPayload, { description: 'Adds many arguments, all or none.' })
  addArguments(@Mutate() mutate: Mutator, @Input(AddArgumentsInput) input: AddArgumentsInput): Promise<Payload> {
    return mutate.nodes('arguments', (app) => addArguments(app, input.dataset, input.arguments, 'arguments'));
  }

  @Mutation(() => ArgumentPayload, {
    description: "Changes an argument's text, stance, quality, weight or attributes.",
  })
  updateArgument(@Mutate() mutate: Mutator, @Input(UpdateArgumentInput) input: UpdateArgumentInput): Promise<Payload> {
    return mutate.node('argument', (app) => updateArgument(app, input));
  }

  @Mutation(() => DeletePayload, { description: 'Deletes an argument with its labels and judgments.' })
  deleteArgument(@Mutate() mutate: Mutator, @Input(DeleteInput) input: DeleteInput): Promise<Payload> {
    return mutate.value('deletedId', (app) => deleteArgument(app, input));
  }
}
