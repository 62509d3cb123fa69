// A model file is safetensors. Its metadata holds the contents as JSON, in which each array of float16 is replaced by
// the name of a tensor.
import { KpgraphError } from '../../domain/errors.js';
import { digest } from '../../neural/digest.js';
import { Safetensors, type StoredTensor, writeSafetensors } from '../../neural/weights/safetensors.js';
import { checkContents, type ModelContents } from './check-contents.js';
import type { CrossValidation, ModelCard } from './model-card.js';

/** Raise it with any change, to the layout or to the code, after which an existing file would give other scores. */
export const FORMAT_VERSION = 1;

export function writeModelFile(contents: ModelContents): Uint8Array {
  const tensors = new Map<string, StoredTensor>();
  const json = JSON.stringify(contents, (key, value: unknown) => {
    if (!(value instanceof Uint16Array)) return value;
    const tensor = `${key}.${tensors.size}`;
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    tensors.set(tensor, { dtype: 'F16', shape: [value.length], bytes });
    return { tensor };
  });
  return writeSafetensors(tensors, { kpgraph: String(FORMAT_VERSION), contents: json, checksum: digest(contents) });
}

/** Throws BAD_FILE for anything but a sound model file of this version. */
export function readModelFile(bytes: Uint8Array): ModelContents {
  try {
    const file = new Safetensors('it', bytes.length, (begin, end) => new Uint8Array(bytes.subarray(begin, end)));
    const { kpgraph: version, contents: json, checksum } = file.metadata;
    if (!version || !json) throw new Error('it was not written by kpgraph');
    if (Number(version) > FORMAT_VERSION) {
      throw new KpgraphError(
        'BAD_FILE',
        `This model file has format ${Number(version)}, and this kpgraph reads ${FORMAT_VERSION}. Upgrade it.`,
      );
    }
    const contents: unknown = JSON.parse(json, (_, value: { tensor?: string } | null) =>
      value?.tensor ? new Uint16Array(file.tensor(value.tensor).bytes.buffer) : value,
    );
    if (digest(contents) !== checksum) throw new Error('its checksum does not match');
    return checkContents(contents);
  } catch (error) {
    if (error instanceof KpgraphError) throw error;
    const cause = error instanceof SyntaxError ? 'its header is not JSON' : (error as Error).message;
    throw new KpgraphError('BAD_FILE', `This is not a sound model file: ${cause}. \`kpgraph train --out\` writes one.`);
  }
}

export function readModelCard(bytes: Uint8Array): ModelCard {
  return readModelFile(bytes).card;
}

/** The same model, with the same fingerprint, whose card records the results. */
export function withCrossValidation(bytes: Uint8Array, crossValidation: CrossValidation): Uint8Array {
  const { card, scorer } = readModelFile(bytes);
  return writeModelFile({ card: { ...card, crossValidation }, scorer });
}
