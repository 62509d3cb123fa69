import { EncoderGraph } from '../graph/encoder-graph.js';
import type { Checkpoint } from '../weights/checkpoint.js';
import type { ParameterLayout, Slot } from '../weights/parameter-layout.js';

/** A graph that takes the trained parameters as one flat input, and gives their gradient laid out alike. */
export class TrainingGraph extends EncoderGraph {
  private readonly gradients = new Map<Slot, string>();

  constructor(
    checkpoint: Checkpoint,
    readonly layout: ParameterLayout,
  ) {
    super(checkpoint);
  }

  parameter({ start, end, shape }: Slot): string {
    const values = this.node('Slice', [this.input('parameters', 'float32'), this.integers(start), this.integers(end)]);
    return this.reshape(values, ...shape);
  }

  setGradient(slot: Slot, gradient: string): void {
    this.gradients.set(slot, this.reshape(gradient, -1));
  }

  /** Every slot must have been given its gradient. */
  flatGradient(): string {
    const parts = this.layout.slots.map((slot) => this.gradients.get(slot)!);
    return this.node('Concat', parts, { axis: { int: 0 } });
  }
}
