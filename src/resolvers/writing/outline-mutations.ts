import { Mutation, Resolver } from 'type-graphql';
import {
  CreateDatasetInput,
  CreateTopicInput,
  DeleteInput,
  UpdateDatasetInput,
  UpdateTopicInput,
} from '../../schema/writing/outline-inputs.js';
import { DatasetPayload, DeletePayload, TopicPayload } from '../../schema/writing/payloads.js';
import { createDataset, deleteDataset, updateDataset } from '../../services/writing/edit-datasets.js';
import { createTopic, deleteTopic, updateTopic } from '../../services/writing/edit-topics.js';
import { Input, Mutate, type Mutator, type Payload } from './mutate.js';

@Resolver()
export class OutlineMutations {
  @Mutation(() => DatasetPayload, { description: 'Creates an empty dataset.' })
  createDataset(@Mutate() mutate: Mutator, @Input(CreateDatasetInput) input: CreateDatasetInput): Promise<Payload> {
    return mutate.node('dataset', (app) => createDataset(app, input));
  }

  @Mutation(() => DatasetPayload, {
    description: 'Renames a dataset, or saves its description, protocol or trusted list.',
  })
  updateDataset(@Mutate() mutate: Mutator, @Input(UpdateDatasetInput) input: UpdateDatasetInput): Promise<Payload> {
    return mutate.node('dataset', (app) => updateDataset(app, input));
  }

  @Mutation(() => DeletePayload, { description: 'Deletes a dataset and all that it holds.' })
  deleteDataset(@Mutate() mutate: Mutator, @Input(DeleteInput) input: DeleteInput): Promise<Payload> {
    return mutate.value('deletedId', (app) => deleteDataset(app, input));
  }

  @Mutation(() => TopicPayload, { description: 'Adds a topic to a dataset.' })
  createTopic(@Mutate() mutate: Mutator, @Input(CreateTopicInput) input: CreateTopicInput): Promise<Payload> {
    return mutate.node('topic', (app) => createTopic(app, input));
  }

  @Mutation(() => TopicPayload, { description: "Changes a topic's text or split. Its labels and judgments stay." })
  updateTopic(@Mutate() mutate: Mutator, @Input(UpdateTopicInput) input: UpdateTopicInput): Promise<Payload> {
    return mutate.node('topic', (app) => updateTopic(app, input));
  }

  @Mutation(() => DeletePayload, { description: 'Deletes a topic with its key points and arguments.' })
  deleteTopic(@Mutate() mutate: Mutator, @Input(DeleteInput) input: DeleteInput): Promise<Payload> {
    return mutate.value('deletedId', (app) => deleteTopic(app, input));
  }
}
