import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The trained models in the package's models folder. Each is named for its preset, and the first is the default. */
export const SHIPPED_NAMES: readonly string[] = ['standard', 'fast', 'accurate', 'multilingual'];

/** The file of a shipped model, to refit or to export. Null for any other name. */
export function readShippedFile(name: string): Uint8Array | null {
  if (!SHIPPED_NAMES.includes(name)) return null;
  return readFileSync(createRequire(import.meta.url).resolve(`#models/${name}.safetensors`));
}
