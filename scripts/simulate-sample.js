// Writes sample/judgments.csv: simulated judgments of the sample's debate arguments. The output is deterministic.
// sample-matches.json gives the key points that each argument is meant to express, as "clear" or "arguable".
//
// Usage: node scripts/simulate-sample.js
import { readFileSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';

const SEED = 40;

/** The chance of ticking a key point that the argument only arguably expresses. */
const ARGUABLE_RATE = 0.45;

/** Chances of overlooking a clear match, of ticking an unrelated key point, and of misreading the stance. */
const CAREFUL = { miss: 0.1, stray: 0.03, wrongStance: 0.003 };
const HASTY = { miss: 0.25, stray: 0.07, wrongStance: 0.015 };

const ANNOTATORS = [
  CAREFUL,
  CAREFUL,
  HASTY,
  { ...HASTY, wrongStance: 0.3 }, // Fails the stance test.
  CAREFUL,
  CAREFUL,
  HASTY,
  CAREFUL,
  { random: true, wrongStance: 0.02 }, // Passes the stance test and fails annotator-kappa.
  CAREFUL,
  HASTY,
].map((profile, index) => ({ key: `simulated-${String(index + 1).padStart(2, '0')}`, ...profile }));

/** Arguments judged by only six annotators, one fewer than the paper's protocol needs. */
const UNFINISHED = new Set(['arg_0_17', 'arg_1_30']);
const UNFINISHED_JUDGMENTS = 6;

/** Positions, among all rows, of the planted faults. */
const ILLEGAL_EVERY = 150;
const REJECTED_EVERY = 130;

/** Arguments that serve as the platform's test questions for the first annotators, who are not asked them again. */
const TEST_ARGUMENTS = new Set(['arg_0_2', 'arg_0_27', 'arg_1_5', 'arg_1_25']);
const TEST_JUDGMENTS = 2;

/** Mulberry32: uniform numbers in [0, 1). */
function generator(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const random = generator(SEED);
const chance = (probability) => random() < probability;
const locate = (path) => new URL(path, import.meta.url);
const read = (path) => readFileSync(locate(path), 'utf8');
const readCsv = (path) => Papa.parse(read(path), { header: true, skipEmptyLines: true }).data;

/** Who judges an argument: all but one annotator in turn, or everyone where some answers are test questions. */
function panel(id, index) {
  if (TEST_ARGUMENTS.has(id)) return ANNOTATORS;
  const annotators = ANNOTATORS.filter((_, position) => position !== index % ANNOTATORS.length);
  return UNFINISHED.has(id) ? annotators.slice(0, UNFINISHED_JUDGMENTS) : annotators;
}

/** The key points that an annotator ticks, of those offered. */
function tick(annotator, offered, intended) {
  if (annotator.random) return offered.filter(() => chance(1 / offered.length));
  const rates = { clear: 1 - annotator.miss, arguable: ARGUABLE_RATE };
  return offered.filter((id) => chance(rates[intended[id]] ?? annotator.stray));
}

const matches = JSON.parse(read('sample-matches.json'));
const keyPoints = readCsv('../sample/key_points.csv');
const debated = readCsv('../sample/arguments.csv').filter(({ stance }) => stance !== '0');
const rows = [];

for (const [index, { arg_id, topic, stance }] of debated.entries()) {
  const offered = keyPoints
    .filter((row) => row.topic === topic && row.stance === stance)
    .map((row) => row.key_point_id);
  const intended = matches[arg_id];
  if (!intended || Object.keys(intended).some((id) => !offered.includes(id))) {
    throw new Error(`sample-matches.json must list ${arg_id}, with key points of its own side only.`);
  }
  const [right, wrong] = stance === '1' ? ['pro', 'con'] : ['con', 'pro'];

  for (const [position, annotator] of panel(arg_id, index).entries()) {
    const rowNumber = rows.length + 1;
    const ticks = tick(annotator, offered, intended);
    if (ticks.length === 0 || rowNumber % ILLEGAL_EVERY === 0) ticks.push('None');
    const isTest = TEST_ARGUMENTS.has(arg_id) && position < TEST_JUDGMENTS;
    const isRejected = rowNumber % REJECTED_EVERY === 0;
    rows.push({
      arg_id,
      annotator: annotator.key,
      answer: ticks.join('|'),
      stance_answer: chance(annotator.wrongStance) ? wrong : right,
      status: isTest ? 'test' : isRejected ? 'rejected' : '',
    });
  }
}

writeFileSync(locate('../sample/judgments.csv'), `${Papa.unparse(rows, { newline: '\n' })}\n`);
console.log(`Wrote ${rows.length} simulated judgments of ${debated.length} arguments.`);
