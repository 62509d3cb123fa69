import { type EncoderDefinition, TextEncoder } from '../../neural/inference/text-encoder.js';
import type { ModelSources } from '../../neural/obtain-model.js';

/** Owns encoders, and gives equal definitions one encoder and so one process. */
export class EncoderPool {
  private readonly encoders = new Map<string, TextEncoder>();

  constructor(private readonly sources: ModelSources) {}

  open(definition: EncoderDefinition): TextEncoder {
    const encoder = new TextEncoder(definition, this.sources);
    if (!this.encoders.has(encoder.fingerprint)) this.encoders.set(encoder.fingerprint, encoder);
    return this.encoders.get(encoder.fingerprint)!;
  }

  async close(): Promise<void> {
    await Promise.all([...this.encoders.values()].map((encoder) => encoder.close()));
  }
}
