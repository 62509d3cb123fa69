import { readFile } from 'node:fs/promises';

export interface Weight {
  readonly shape: readonly number[];
  /** In row-major order. */
  readonly values: Float32Array;
}

export interface Checkpoint {
  readonly names: readonly string[];
  weight(name: string): Weight;
}

interface HeaderEntry {
  dtype: string;
  shape: number[];
  data_offsets: [begin: number, end: number];
}

const LENGTH_BYTES = 8;

/** The format is the length of a JSON header, that header, and then the tensors' bytes. Only F32 tensors are read. */
export async function readSafetensors(path: string): Promise<Checkpoint> {
  const file = await readFile(path);
  const dataStart = file.length < LENGTH_BYTES ? Infinity : LENGTH_BYTES + Number(file.readBigUInt64LE());
  if (dataStart > file.length) throw new Error(`${path} is not a safetensors file`);
  const header = JSON.parse(file.toString('utf8', LENGTH_BYTES, dataStart)) as Partial<Record<string, HeaderEntry>>;
  return {
    names: Object.keys(header).filter((name) => name !== '__metadata__'),
    weight(name) {
      const entry = header[name];
      if (!entry) throw new Error(`${path} has no tensor ${name}`);
      if (entry.dtype !== 'F32') throw new Error(`expected F32 for ${name} in ${path}, but found ${entry.dtype}`);
      const [begin, end] = entry.data_offsets;
      const bytes = file.subarray(dataStart + begin, dataStart + end);
      const count = entry.shape.reduce((product, size) => product * size, 1);
      if (bytes.length !== count * Float32Array.BYTES_PER_ELEMENT) throw new Error(`${name} in ${path} is cut short`);
      // A copy, because the format does not promise alignment.
      return { shape: entry.shape, values: new Float32Array(new Uint8Array(bytes).buffer) };
    },
  };
}
