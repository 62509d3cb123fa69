import { Mutation, Resolver } from 'type-graphql';
import { SubmitJudgmentsInput } from '../../schema/writing/judgment-inputs.js';
import { UpdateAnnotatorInput } from '../../schema/writing/outline-inputs.js';
import { AnnotatorPayload, SubmitJudgmentsPayload } from '../../schema/writing/payloads.js';
import { updateAnnotator } from '../../services/writing/edit-datasets.js';
import { submitJudgments } from '../../services/writing/submit-judgments.js';
import { Input, Mutate, type Mutator, type Payload } from './mutate.js';

@Resolver()
export class JudgmentMutations {
  @Mutation(() => SubmitJudgmentsPayload, {
    description:
      "Stores judgments, all or none. An annotator's new judgment of an argument replaces their earlier one, which stays in the history. It is safe to retry.",
  })
  submitJudgments(
    @Mutate() mutate: Mutator,
    @Input(SubmitJudgmentsInput) input: SubmitJudgmentsInput,
  ): Promise<Payload> {
    return mutate.nodes('judgments', (app) => submitJudgments(app, input));
  }

  @Mutation(() => AnnotatorPayload, { description: 'Names, blocks or unblocks an annotator.' })
  updateAnnotator(
    @Mutate() mutate: Mutator,
    @Input(UpdateAnnotatorInput) input: UpdateAnnotatorInput,
  ): Promise<Payload> {
    return mutate.node('annotator', (app) => updateAnnotator(app, input));
  }
}
