import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeEncoder, type EncoderConfig, type EncoderDescription } from '../graph/describe-encoder.js';
import { CONFIG_FILE, WEIGHTS_FILE } from '../hub/model-files.js';
import { Safetensors } from './safetensors.js';
import { fromFloat16, type Weight } from './weight.js';

export function readJson<T>(folder: string, name: string): T {
  return JSON.parse(readFileSync(join(folder, name), 'utf8')) as T;
}

/** A pretrained encoder's folder. Tensors are read when asked for, so that the file is never in memory whole. */
export class Checkpoint {
  readonly config: EncoderConfig;
  readonly description: EncoderDescription;
  private readonly file: Safetensors;
  private readonly storedNames: Map<string, string>;

  constructor(folder: string) {
    const path = join(folder, WEIGHTS_FILE);
    this.file = new Safetensors(path, statSync(path).size, (begin, end) => readRange(path, begin, end));
    this.storedNames = new Map(this.file.names.map((name) => [modernize(name), name]));
    this.config = readJson<EncoderConfig>(folder, CONFIG_FILE);
    this.description = describeEncoder(this.config, [...this.storedNames.keys()]);
  }

  shape(name: string): readonly number[] {
    return this.file.shape(this.storedNames.get(name) ?? name);
  }

  weight(name: string): Weight {
    const { dtype, shape, bytes } = this.file.tensor(this.storedNames.get(name) ?? name);
    if (dtype === 'F32') return { shape, values: new Float32Array(bytes.buffer) };
    const bits = new Uint16Array(bytes.buffer);
    return { shape, values: dtype === 'F16' ? fromFloat16(bits) : fromBrainFloat16(bits) };
  }

  /** The weights or biases of modules that have one shape, as those of one module with all their outputs. */
  stacked(modules: readonly string[], part: 'weight' | 'bias'): Weight {
    if (modules.length === 1) return this.weight(`${modules[0]}.${part}`);
    const [outputs, ...rest] = this.shape(`${modules[0]}.${part}`);
    const weights = modules.map((module) => this.weight(`${module}.${part}`).values);
    const values = new Float32Array(weights.length * weights[0].length);
    weights.forEach((weight, index) => values.set(weight, index * weight.length));
    return { shape: [outputs * modules.length, ...rest], values };
  }
}

/** Early checkpoints have TensorFlow's names for a layer normalisation's parameters. */
function modernize(name: string): string {
  return name.replace(/\.gamma$/, '.weight').replace(/\.beta$/, '.bias');
}

function fromBrainFloat16(bits: Uint16Array): Float32Array {
  return new Float32Array(new Uint32Array(bits).map((upperHalf) => upperHalf << 16).buffer);
}

function readRange(path: string, begin: number, end: number): Uint8Array {
  const bytes = new Uint8Array(end - begin);
  const descriptor = openSync(path, 'r');
  try {
    for (let done = 0; done < bytes.length;) {
      const count = readSync(descriptor, bytes, done, bytes.length - done, begin + done);
      if (count === 0) throw new Error(`${path} changed while it was read`);
      done += count;
    }
  } finally {
    closeSync(descriptor);
  }
  return bytes;
}
