import type { Checkpoint } from './checkpoint.js';
import type { Weight } from './weight.js';

export interface EntailmentClassifier {
  /** [classes, width]. */
  readonly weight: Weight;
  readonly bias: Float32Array;
  readonly entailment: number;
}

/** The last layer of a checkpoint that was trained for natural language inference. Null for any other. */
export function readEntailmentClassifier(checkpoint: Checkpoint): EntailmentClassifier | null {
  const { classifier } = checkpoint.description;
  const label = Object.entries(checkpoint.config.id2label ?? {}).find(([, name]) => /^entail/i.test(name));
  if (!classifier || !label) return null;
  return {
    weight: checkpoint.weight(`${classifier}.weight`),
    bias: checkpoint.weight(`${classifier}.bias`).values,
    entailment: Number(label[0]),
  };
}
