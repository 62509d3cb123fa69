import { Mutation, Resolver } from 'type-graphql';
import { ImportFilesInput } from '../../schema/writing/import.js';
import { ImportFilesPayload } from '../../schema/writing/payloads.js';
import { importContents } from '../../services/importing/import-contents.js';
import { Input, Mutate, type Mutator, type Payload } from './mutate.js';

@Resolver()
export class ImportMutation {
  @Mutation(() => ImportFilesPayload, {
    description:
      'Imports files by their content, as `kpgraph import` does by path. A bad file changes nothing, and a repeat adds nothing.',
  })
  importFiles(@Mutate() mutate: Mutator, @Input(ImportFilesInput) input: ImportFilesInput): Promise<Payload> {
    return mutate.value('report', (app) => importContents(app, input));
  }
}
