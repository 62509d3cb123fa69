import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { toAttributes } from '../../src/domain/attribute.js';
import { KpgraphError } from '../../src/domain/errors.js';
import { STANCES } from '../../src/domain/stance.js';
import { attributeColumn } from '../../src/formats/attribute-column.js';
import { JUDGMENT_COLUMNS, judgmentRow } from '../../src/formats/judgments-table.js';
import { writeCsv } from '../../src/formats/write-csv.js';
import { KEY_POINTS, read } from './read.js';

const SEEDED = { seed: 2020, numRuns: 300 };
const csv = (...table: Parameters<typeof writeCsv>) => [...writeCsv(...table)].join('');

const awkward = fc.constantFrom(
  ...'\'"=+-@\t\r\n ,;|[]1é😀\uFEFF\u00A0',
  'None',
  'NA',
  'text',
  'label',
  'attribute:',
  'sep=',
);
const anyText = fc
  .oneof(fc.string({ unit: awkward, maxLength: 6 }), fc.string({ unit: 'grapheme' }))
  .filter((text) => text.trim() !== '' && !text.includes('\0') && !/@.*\./.test(text));

test('formulas are escaped, in headers too, and numbers are not', () => {
  expect(csv(['=A'], [['+1'], ['@x'], ['-x'], ["'=1"], ["'a"], ['-1'], [-1]])).toBe(
    "'=A\n'+1\n'@x\n'-x\n''=1\n'a\n-1\n-1\n",
  );
});

test('rows are written in order across chunks', () => {
  const numbers = Array.from({ length: 1200 }, (_, index) => index);
  expect(
    csv(
      ['n'],
      numbers.map((number) => [number]),
    ),
  ).toBe(`n\n${numbers.join('\n')}\n`);
});

test('any key, text and attribute reads back as it was written', async () => {
  const name = fc.oneof(anyText, fc.constantFrom('Stance', 'worker_id', 'WA', '_unit_id', 'key point', 'email', 'id'));
  const attributes = fc.uniqueArray(fc.tuple(name, anyText), { selector: ([name]) => name, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(anyText, anyText, attributes, async (key, text, entries) => {
      const columns = ['arg_id', 'argument', 'topic', 'stance', ...entries.map(([name]) => attributeColumn(name))];
      const records = await read(csv(columns, [[key, text, 'T', -1, ...entries.map(([, value]) => value)]]));
      expect(records.arguments).toMatchObject([{ key, text, stance: 'CON', attributes: toAttributes(entries) }]);
    }),
    SEEDED,
  );
});

test('any exported judgment reads back exactly', async () => {
  const stance = fc.constantFrom(...STANCES);
  const judgment = fc.record({
    annotatorKey: anyText,
    argumentKey: anyText,
    argumentText: anyText,
    topic: fc.constant('=T'),
    stance,
    keyPointKeys: fc.array(anyText, { maxLength: 3 }),
    offeredKeys: fc.array(anyText, { maxLength: 3 }),
    none: fc.boolean(),
    stanceAnswer: fc.option(stance),
    mark: fc.constantFrom(null, 'REJECTED', 'TEST_QUESTION'),
    time: fc.option(fc.integer({ min: 0, max: 4e12 })),
    sourceId: fc.option(anyText),
    replaced: fc.boolean(),
    tickedWithdrawn: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(judgment, async (given) => {
      const {
        argumentKey,
        argumentText: text,
        topic,
        stance,
        keyPointKeys: answers,
        offeredKeys: offered,
        ...same
      } = given;
      const records = await read(csv(JUDGMENT_COLUMNS, [judgmentRow(given)]));
      expect(records.judgments).toMatchObject([
        { ...same, answers, offered, item: { argumentKey, text, topic, stance } },
      ]);
    }),
    SEEDED,
  );
});

const HEADERS = [
  'arg_id,argument,topic,stance,weight',
  'topic,argument,key_point,label',
  'annotator,arg_id,key_point_id,label,time',
  'annotator,item,answer,stance',
  '_unit_id,_worker_id,_golden,text,picks',
  'HITId,WorkerId,Input.text,Answer.taskAnswers',
  'INPUT:text,OUTPUT:k1,OUTPUT:k2,ASSIGNMENT:worker_id',
  JUDGMENT_COLUMNS.join(),
  'Q1,Q2',
];
const cell = fc.constantFrom(
  '',
  '1',
  '0',
  'k1',
  'None',
  '"',
  '[]',
  '[{}]',
  '["\\u0000"]',
  '1/2/2024',
  'a b c',
  ';',
  '\r',
);
const table = fc
  .tuple(fc.constantFrom(...HEADERS), fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 4 }))
  .map(([header, rows]) => [header, ...rows].join('\n'));
const json = fc.jsonValue({ maxDepth: 2 });
const some = <T>(entry: fc.Arbitrary<T>) => fc.oneof(fc.array(entry, { minLength: 1, maxLength: 2 }), json);
const result = fc.record({ from_name: fc.constant('q'), value: fc.record({ choices: some(cell) }) });
const annotation = fc.record({ completed_by: json, reviews: json, updated_at: json, result: some(result) });
const task = fc.record({ id: json, data: fc.record({ text: json }), annotations: some(annotation) });
const responses = fc.record({ q: some(fc.record({ user_id: json, value: json })) });
const record = fc.record({ id: json, fields: fc.record({ text: json }), responses });

test.each<[string, fc.Arbitrary<string | Uint8Array>]>([
  ['bytes', fc.uint8Array({ size: 'medium' })],
  ['zip file', fc.uint8Array({ size: 'medium' }).map((bytes) => Uint8Array.of(0x50, 0x4b, 3, 4, ...bytes))],
  ['table', table],
  ['JSON', fc.oneof(json, some(task), some(record)).map((value) => JSON.stringify(value))],
])('any %s gives records without NUL, or a named error', async (_, contents) => {
  await fc.assert(
    fc.asyncProperty(contents, async (content) => {
      const outcome = await read(content, { topic: 'T', keyPoints: KEY_POINTS }).catch((error: unknown) => {
        if (error instanceof KpgraphError) return null;
        throw error;
      });
      JSON.stringify(outcome, (_, value: unknown) => {
        if (typeof value === 'string') expect(value).not.toContain('\0');
        return value;
      });
    }),
    SEEDED,
  );
});
