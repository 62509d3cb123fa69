// Writes schema.graphql from the built code. With --check, it fails if the file differs.
import { readFileSync, writeFileSync } from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { buildSchema } from '../dist/src/resolvers/build-schema.js';

const text = `# Generated from the source by "npm run schema".\n\n${printSchema(lexicographicSortSchema(buildSchema()))}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync('schema.graphql', text);
} else if (readFileSync('schema.graphql', 'utf8') !== text) {
  console.error('schema.graphql differs from the served schema. Run "npm run schema" and commit the result.');
  process.exit(1);
}
