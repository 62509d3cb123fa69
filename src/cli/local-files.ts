import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { KpgraphError } from '../domain/errors.js';
import { LIMITS } from '../domain/limits.js';
import type { InputFile } from '../formats/inputs.js';

/** The files at these paths. A folder gives the files directly in it, by name. */
export async function readPaths(paths: readonly string[]): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const path of paths) {
    if (!(await explained(path, stat(path))).isDirectory()) {
      files.push({ name: path, bytes: await readLocalFile(path) });
      continue;
    }
    for (const name of (await explained(path, readdir(path))).sort().map((entry) => join(path, entry))) {
      if ((await explained(name, stat(name))).isFile())
        files.push({ name, bytes: await readLocalFile(name), fromFolder: true });
    }
  }
  return files;
}

export async function readLocalFile(path: string): Promise<Buffer> {
  if ((await explained(path, stat(path))).size > LIMITS.fileBytes) {
    throw new KpgraphError(
      'LIMIT_EXCEEDED',
      `${path} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB. Split it.`,
    );
  }
  return explained(path, readFile(path));
}

function explained<T>(path: string, access: Promise<T>): Promise<T> {
  return access.catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new KpgraphError(
      'BAD_FILE',
      `Cannot read ${path}: ${code === 'ENOENT' ? 'there is no such file or folder' : message}.`,
    );
  });
}
