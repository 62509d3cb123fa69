import { KpgraphError } from '../../src/domain/errors.js';
import type { Field, Records } from '../../src/domain/records.js';
import { type Known, readFiles, type ReadOptions } from '../../src/formats/read-files.js';

/** Contents by file name. A lone content is named file.csv. */
type Files = string | Uint8Array | Record<string, string | Uint8Array>;

export interface Settings extends Omit<ReadOptions, 'map'> {
  /** As FIELD=COLUMN. */
  map?: string[];
  keyPoints?: Known['keyPoints'];
  argumentKeys?: string[];
  fromFolder?: boolean;
}

export function read(files: Files, settings: Settings = {}): Promise<Records> {
  const { map = [], keyPoints = [], argumentKeys, fromFolder, ...options } = settings;
  const named = typeof files === 'string' || ArrayBuffer.isView(files) ? { 'file.csv': files } : files;
  return readFiles(
    Object.entries(named).map(([name, content]) => ({ name, bytes: Buffer.from(content as string), fromFolder })),
    { ...options, map: map.map((entry) => ({ field: entry.split('=')[0] as Field, column: entry.split('=')[1] })) },
    { keyPoints, argumentKeys: new Set(argumentKeys) },
  );
}

/** The message with which the files are refused. */
export async function refusal(files: Files, settings?: Settings): Promise<string> {
  try {
    await read(files, settings);
  } catch (error) {
    if (error instanceof KpgraphError) return error.message;
    throw error;
  }
  throw new Error('The files were accepted.');
}

export const lines = (...rows: string[]) => `${rows.join('\n')}\n`;

/** Records without the places that they came from. */
export function contentOf(records: unknown): unknown {
  return JSON.parse(
    JSON.stringify(records, (key, value) => (['source', 'position'].includes(key) ? undefined : value)),
  );
}

export const KEY_POINTS = [
  { key: 'k1', text: 'Trade suffers' },
  { key: 'k2', text: 'Cleaner air, less noise' },
  { key: 'k3', text: 'Safer streets' },
];
