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
    for (let output = 0; output < outputs; output++) {
      for (let row = 0; row < adapter.down.shape[0]; row++) {
        const factor = this.layout.scale * up[row * outputs + output];
        for (let input = 0; input < inputs; input++)
          values[output * inputs + input] += factor * down[row * inputs + input];
      }
    }
  }
}
