import type { Adapters, Readout } from '../encoder-settings.js';
import type { Checkpoint } from '../weights/checkpoint.js';
import { ParameterLayout, type Slot } from '../weights/parameter-layout.js';
import { fromFloat16, type Weight } from '../weights/weight.js';

export class TrainedParameters {
  readonly layout: ParameterLayout;
  private readonly values: Float32Array;

  constructor(checkpoint: Checkpoint, adapters: Adapters, readout: Readout) {
    this.layout = new ParameterLayout(checkpoint, adapters, readout);
    this.values = fromFloat16(adapters.parameters);
    if (this.values.length !== this.layout.length) {
      throw new Error(`expected ${this.layout.length} trained parameters, but found ${this.values.length}`);
    }
  }

  read({ start, end, shape }: Slot): Weight {
    return { shape, values: this.values.subarray(start, end) };
  }

  /** Adds an operation's adapter, if it has one, to its matrix of shape [outputs, inputs]. It then costs no time. */
  mergeInto({ shape: [outputs, inputs], values }: Weight, operation: string): void {
    const adapter = this.layout.adapters.get(operation);
    if (!adapter) return;
    const [down, up] = [this.read(adapter.down).values, this.read(adapter.up).values];
    const [rank] = adapter.down.shape;
    const factorOf = (row: number, output: number): number =>
      row < rank ? this.layout.scale * up[row * outputs + output] : 0;
    for (let output = 0; output < outputs; output++) {
      // Four rows at a time, since each pass reads and writes the matrix.
      for (let row = 0; row < rank; row += 4) {
        const [a, b, c, d] = [0, 1, 2, 3].map((next) => factorOf(row + next, output));
        const [atA, atB, atC, atD] = [0, 1, 2, 3].map((next) => ((row + next) % rank) * inputs);
        for (let input = 0; input < inputs; input++) {
          values[output * inputs + input] +=
            a * down[atA + input] + b * down[atB + input] + c * down[atC + input] + d * down[atD + input];
        }
      }
    }
  }
}
