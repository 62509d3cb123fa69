import { readFileSync } from 'node:fs';
import Papa from 'papaparse';

export function readCsv(...paths: string[]) {
  return paths.flatMap(
    (path) =>
      Papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data,
  );
}
