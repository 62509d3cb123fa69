import type { AdapterShape, Readout } from '../encoder-settings.js';
import type { Checkpoint } from './checkpoint.js';
import { countElements } from './weight.js';

/** LoRA's alpha. An adapter's product is scaled by alpha / rank, so that one learning rate suits every rank. */
const ALPHA = 16;

/** Where one matrix lies among the parameters. */
export interface Slot {
  readonly start: number;
  readonly end: number;
  readonly shape: readonly [rows: number, columns: number];
}

/** Adds `scale * input * transpose(down) * up` to a linear operation's output. */
export interface AdapterSlots {
  /** [rank, inputs]. */
  readonly down: Slot;
  /** [rank, outputs]. */
  readonly up: Slot;
}

/** Lays everything that training changes out in one flat array. */
export class ParameterLayout {
  /** By the output of the operation that they adapt. */
  readonly adapters = new Map<string, AdapterSlots>();
  /** The linear unit that gives the logit: from a cosine, or from a pair's first token. */
  readonly unit: { readonly weight: Slot; readonly bias: Slot };
  readonly scale: number;
  /** In order. */
  readonly slots: Slot[] = [];

  constructor(checkpoint: Checkpoint, { rank, frozenShare }: AdapterShape, readout: Readout) {
    const { operations, width } = checkpoint.description;
    const frozenLayers = Math.floor(frozenShare * checkpoint.config.num_hidden_layers);
    for (const operation of operations) {
      if (operation.kind !== 'linear' || operation.layer < frozenLayers) continue;
      const [outputs, inputs] = checkpoint.shape(`${operation.modules[0]}.weight`);
      const down = this.reserve(rank, inputs);
      this.adapters.set(operation.output, { down, up: this.reserve(rank, outputs * operation.modules.length) });
    }
    this.unit = { weight: this.reserve(1, readout === 'vector' ? 1 : width), bias: this.reserve(1, 1) };
    this.scale = ALPHA / rank;
  }

  get length(): number {
    return this.slots.at(-1)?.end ?? 0;
  }

  private reserve(...shape: [number, number]): Slot {
    const slot = { start: this.length, end: this.length + countElements(shape), shape };
    this.slots.push(slot);
    return slot;
  }
}
