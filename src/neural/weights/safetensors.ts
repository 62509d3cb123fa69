import { countElements } from './weight.js';

const LENGTH_BYTES = 8;
const ELEMENT_BYTES: Partial<Record<string, number>> = { F32: 4, F16: 2, BF16: 2 };

export interface StoredTensor {
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly bytes: Uint8Array;
}

interface HeaderEntry {
  dtype: string;
  shape: number[];
  data_offsets: [begin: number, end: number];
}

/** The format is the length of a JSON header, that header, and then the tensors' bytes. */
export class Safetensors {
  readonly metadata: Partial<Record<string, string>>;
  private readonly entries: Map<string, HeaderEntry>;
  private readonly dataStart: number;

  /** `read` returns a copy in a buffer of its own, because the format does not promise alignment. */
  constructor(
    private readonly source: string,
    private readonly size: number,
    private readonly read: (begin: number, end: number) => Uint8Array,
  ) {
    const length = size < LENGTH_BYTES ? Infinity : new DataView(read(0, LENGTH_BYTES).buffer).getBigUint64(0, true);
    this.dataStart = LENGTH_BYTES + Number(length);
    if (this.dataStart > size) throw new Error(`${source} is not a safetensors file`);
    const header = new TextDecoder().decode(read(LENGTH_BYTES, this.dataStart));
    const { __metadata__: metadata, ...entries } = JSON.parse(header) as Record<string, unknown>;
    this.metadata = metadata ?? {};
    this.entries = new Map(Object.entries(entries as Record<string, HeaderEntry>));
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  shape(name: string): readonly number[] {
    return this.entry(name).shape;
  }

  tensor(name: string): StoredTensor {
    const { dtype, shape, data_offsets: offsets } = this.entry(name);
    const elementBytes = ELEMENT_BYTES[dtype];
    if (!elementBytes) throw new Error(`expected F32, F16 or BF16 for ${name} in ${this.source}, but found ${dtype}`);
    const [begin, end] = offsets.map((offset) => this.dataStart + offset);
    if (end > this.size || end - begin !== countElements(shape) * elementBytes) {
      throw new Error(`${name} in ${this.source} is cut short`);
    }
    return { dtype, shape, bytes: this.read(begin, end) };
  }

  private entry(name: string): HeaderEntry {
    const entry = this.entries.get(name);
    if (!entry) throw new Error(`${this.source} has no tensor ${name}`);
    return entry;
  }
}

export function writeSafetensors(
  tensors: ReadonlyMap<string, StoredTensor>,
  metadata: Record<string, string>,
): Uint8Array {
  const header: Record<string, object> = { __metadata__: metadata };
  let end = 0;
  for (const [name, { dtype, shape, bytes }] of tensors) {
    header[name] = { dtype, shape, data_offsets: [end, end + bytes.length] };
    end += bytes.length;
  }
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(json.length));
  return Buffer.concat([length, json, ...[...tensors.values()].map(({ bytes }) => bytes)]);
}
