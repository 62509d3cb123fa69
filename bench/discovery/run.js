// Measures discovery beside its peers. docs/discovery.md explains the figures.
import { Command, Option } from 'commander';
import { formatTable } from '#built/cli/format-table.js';
import { inCheckout } from '../support/folders.js';
import { note, run } from '../support/programs.js';
import { compareMethods } from './compare-methods.js';

const SIZES = [100, 500, 1000, 10_000, 100_000];

const { preset, topics, only, json } = new Command('npm run bench:discovery --')
  .option('--preset <name>', 'a shipped model, whose recipe is trained for each fold', 'standard')
  .addOption(new Option('--topics <split>', 'choose settings on dev only').choices(['test', 'dev']).default('test'))
  .addOption(new Option('--only <part>', 'one of the two tables').choices(['quality', 'cost']))
  .option('--json', 'print JSON')
  .parse()
  .opts();

const quality = only === 'cost' ? [] : await compareMethods(preset, topics);
const cost = [];
for (const size of only === 'quality' ? [] : SIZES) {
  note(`${size} comments`);
  const { output } = await run(process.execPath, [inCheckout('bench/discovery/measure-cost.js'), preset, String(size)]);
  cost.push(JSON.parse(output));
}
console.log(
  json ? JSON.stringify({ quality, cost }, null, 2) : [qualityTable(), costTable()].filter(Boolean).join('\n'),
);

function qualityTable() {
  const rows = quality.map(({ method, grouping, found, keyPoints, mostKeyPoints, words, coverage }) => [
    method,
    grouping,
    found,
    keyPoints.toFixed(1),
    String(mostKeyPoints),
    words.toFixed(1),
    coverage,
  ]);
  const header = ['Method', 'Grouping', 'Found', 'Key points a side', 'At most', 'Words', 'Assigned'];
  return rows.length > 0 && formatTable(header, rows);
}

function costTable() {
  const rows = cost.map((row) => [
    ...[String(row.comments), row.splitSeconds, row.encodingSeconds, row.discoverySeconds],
    ...[row.discoverySeconds / row.encodingSeconds, row.longestPauseSeconds, row.peakMegabytes.toFixed()],
  ]);
  const header = ['Comments', 'Splitting, s', 'Encoding, s', 'Discovery, s', 'Share', 'Longest pause, s', 'Peak MB'];
  return rows.length > 0 && formatTable(header, rows);
}
