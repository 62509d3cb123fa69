import { ArgsType, Field, Float, InputType, Int, ObjectType } from 'type-graphql';
import type { LabelSource } from '../../domain/labels.js';
import { PAPER_PROTOCOL, type Protocol as Settings, type ProtocolOverrides } from '../../domain/protocol.js';
import { PageArgs } from '../connection.js';
import { ConsolidationEnum, LabelSourceEnum } from '../enums.js';
import { Nullable, type TypeOf } from '../fields.js';

const SETTINGS: Record<keyof Settings, [TypeOf, string]> = {
  maxStanceErrorRate: [
    () => Float,
    'An annotator with a larger share of wrong stance answers is excluded. From 0 to 1.',
  ],
  minAnnotatorKappa: [() => Float, 'An annotator with a lower annotator-κ is excluded. From -1 to 1.'],
  minSharedJudgments: [() => Int, 'Two annotators are partners if they both judged this many arguments.'],
  minPartners: [() => Int, 'With fewer partners, annotator-κ is undefined and the annotator stays.'],
  minJudgments: [() => Int, 'An argument, or a pair, with fewer valid judgments gets no label. At least 1.'],
  matchShare: [() => Float, 'The share of ticks that makes a MATCH, and of None votes that makes a NONE. From 0 to 1.'],
  noMatchShare: [() => Float, 'The largest share of ticks that is still a NO_MATCH. From 0 to 1.'],
  labelSource: [
    () => LabelSourceEnum,
    'Forces one source. Null: each side takes its published labels if it has any, else its judgments.',
  ],
  consolidation: [
    () => ConsolidationEnum,
    'How valid judgments become labels. A posterior takes the place of the share of ticks.',
  ],
  maxIterations: [() => Int, 'When DAWID_SKENE and MACE stop if they have not converged. From 1 to 1000.'],
};

@ObjectType({ description: 'The settings that turn judgments into labels.' })
export class Protocol {
  declare labelSource: LabelSource | null;
}

@InputType({ description: "Overrides of a protocol. A field left out takes the dataset's saved value." })
export class ProtocolInput implements ProtocolOverrides {
  declare labelSource?: LabelSource | null;
}

for (const [name, [type, description]] of Object.entries(SETTINGS)) {
  const initial = PAPER_PROTOCOL[name as keyof Settings];
  Field(type, { description, nullable: initial === null })(Protocol.prototype, name);
  Nullable(type, initial === null ? description : `${description} At first ${initial}.`)(ProtocolInput.prototype, name);
}

export const PROTOCOL_ARGUMENT = "Overrides of the dataset's saved protocol.";

@ArgsType()
export class ProtocolArgs {
  @Nullable(() => ProtocolInput, PROTOCOL_ARGUMENT)
  protocol?: ProtocolInput | null;
}

@ArgsType()
export class ProtocolPageArgs extends PageArgs {
  @Nullable(() => ProtocolInput, PROTOCOL_ARGUMENT)
  protocol?: ProtocolInput | null;
}
