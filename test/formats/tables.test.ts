import { describe, expect, jest, test } from '@jest/globals';
import { Zip, ZipDeflate } from 'fflate';
import iconv from 'iconv-lite';
import writeWorkbook from 'write-excel-file/node';
import { LIMITS } from '../../src/domain/limits.js';
import { readFiles } from '../../src/formats/read-files.js';
import { contentOf, lines, read, refusal } from './read.js';

const HEADER = 'arg_id,argument,topic,stance,quality';
const ROWS = ['a1,"Cafés close, and so do shops",Ban cars,-1,0.75', 'a2,It’s the “greener” way,Ban cars,1,'];
const CLEAN = lines(HEADER, ...ROWS);
const SEMICOLONS = lines(
  'arg_id;argument;topic;stance;quality',
  'a1;Cafés close, and so do shops;Ban cars;-1,0;0,75',
  'a2;It’s the “greener” way;Ban cars;1;',
);
const CELLS = [
  HEADER.split(','),
  ['a1', 'Cafés close, and so do shops', 'Ban cars', -1, 0.75],
  ['a2', 'It’s the “greener” way', 'Ban cars', 1, null],
];
const OBJECTS = CELLS.slice(1).map((row) => Object.fromEntries(row.map((cell, index) => [CELLS[0][index], cell])));
const EXPECTED = [
  { key: 'a1', text: 'Cafés close, and so do shops', topic: 'Ban cars', stance: 'CON', quality: 0.75, attributes: [] },
  { key: 'a2', text: 'It’s the “greener” way', topic: 'Ban cars', stance: 'PRO', quality: null, attributes: [] },
];
const texts = async (content: string | Uint8Array) =>
  (await read(content, { topic: 'T' })).arguments.map(({ text }) => text);

describe('files as people save them', () => {
  test.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ['semicolons and decimal commas', SEMICOLONS],
    ['a sep= line', `sep=;\r\n${SEMICOLONS}`],
    ['tabs', SEMICOLONS.replaceAll(';', '\t')],
    ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
    ['UTF-16', iconv.encode(CLEAN, 'utf-16le', { addBOM: true })],
    ['a byte order mark', `\uFEFF${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['mixed line ends', `${HEADER}\r\n${ROWS[0]}\n${ROWS[1]}\r\n`],
    ['other headers', lines('Arg ID, ARGUMENT ,Topic,Stance,Quality', ...ROWS)],
    ['blank rows', lines('', HEADER, ',,,,', ROWS[0], '', ROWS[1], ' ')],
    ['a title', lines('Survey; spring, 2024', 'Topic,Ban cars,,,', '', HEADER, ...ROWS)],
    ['a short row', lines(HEADER, ROWS[0], ROWS[1].slice(0, -1))],
    ['a repeated header', lines(HEADER, ROWS[0], `\uFEFF${HEADER}`, ROWS[1])],
    ['an index column', lines(`,${HEADER}`, `0,${ROWS[0]}`, `1,${ROWS[1]}`)],
    ['stances in words', CLEAN.replace(',-1,', ',Against,').replace(',1,', ', PRO ,')],
    ['a JSON array', JSON.stringify(OBJECTS, null, 2)],
    ['JSON Lines', lines(...OBJECTS.map((object) => JSON.stringify(object)))],
  ])('%s', async (_, content) => {
    expect((await read(content)).arguments).toMatchObject(EXPECTED);
  });

  test.each([
    ['windows-1252', 'Die Straßen sind überfüllt'],
    ['windows-1252', 'It’s too dear at £5'],
    ['windows-1251', 'Нужно больше автобусов и новых остановок в центре города'],
    ['shift_jis', 'バスの本数をもっと増やしてほしいと思います'],
  ])('%s: %s', async (encoding, text) => {
    const records = await read(iconv.encode(lines('comment', text), encoding), { topic: 'T' });
    expect(records.arguments[0].text).toBe(text);
    expect(records.notes.join()).toContain('not UTF-8');
  });

  test('rows and letters that straddle chunks keep their text and line', async () => {
    const rows = Array.from({ length: 3000 }, (_, index) => `a${index},"é€😀 ${index}\r\n""x"""`);
    const records = await read(['arg_id,argument', ...rows].join('\r\n'), { topic: 'T' });
    expect(records.arguments.map(({ text, position }) => [text, position])).toEqual(
      rows.map((_, index) => [`é€😀 ${index}\r\n"x"`, 2 + 2 * index]),
    );
  });

  test('a lone column keeps its commas, and no answer is taken for its header', async () => {
    expect(await texts(lines('What should improve?', 'Buses, trams', '', 'Quality'))).toEqual([
      'Buses, trams',
      'Quality',
    ]);
    expect(await texts(lines('# Exported in May', 'comment', 'Buses'))).toEqual(['Buses']);
  });

  test('a long header is one where the others are', async () => {
    expect(await texts(lines('age,Tell us what you think of it', '30,More buses at night'))).toHaveLength(1);
    const headless = lines('29,We need a new tram line', '30,More buses at night');
    expect(await refusal(headless, { topic: 'T' })).toContain('Add a header row');
  });

  test('the extra header rows of Qualtrics are not answers', async () => {
    const ids = '"{""ImportId"":""_recordId""}","{""ImportId"":""QID1""}"';
    expect(await texts(lines('ResponseId,Q1', 'Response ID,Why?', ids, 'R_1,More buses at night'))).toEqual([
      'More buses at night',
    ]);
  });
});

describe('faults', () => {
  test('name the physical line and the column, several at once', async () => {
    const message = await refusal(lines('Title', '', HEADER, 'a1,"Two\nlines",T,maybe,', 'a2,Text,T,1,high'));
    expect(message).toContain('file.csv, line 4, column "stance": "maybe" is not a stance');
    expect(message).toContain('file.csv, line 6, column "quality": "high" is not a number');
  });

  test.each<[string | Uint8Array, string]>([
    [lines(HEADER, 'a1,"Open,T,1,', ROWS[1]), 'line 2: a cell starts with a double quote'],
    [lines('argument,region', 'Buses,north', 'Trams, too,south'), 'line 3: "south" lies beyond the 2 columns'],
    [lines('text', 'a\0b'), 'line 2: it holds a NUL'],
    [lines('{"text":"a"}', '{"text":"\\u0000"}'), 'line 2: it holds a NUL'],
    [lines('{"text":"a"}', '{"text":}'), 'line 2: it is not valid JSON'],
    ['[{"id":12345678901234567890,"text":"a"}]', 'record 1, column "id": the number has too many digits'],
    [Buffer.concat([Buffer.from(`text\n${'é '.repeat(40)}\n`), Buffer.from([0xe9, 0x20])]), 'line 3: it holds bytes'],
    [lines('text;weight', 'a;1,234'), '"1,234" is ambiguous'],
    [lines('text;weight', 'a;1.234'), '"1.234" is ambiguous'],
    [lines('id,text', '1.85651E+09,a'), 'has been rounded'],
    [lines('text,Text', 'a,b'), 'columns 1 and 2 are both named'],
    [lines('We need more buses at night', 'And trams'), 'may be a text rather than a header'],
    ['{"arg_1":{"kp_1":0.8}}', "a model's predictions"],
    ['<!DOCTYPE html>', 'web page'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'xls workbook'],
    ['PK\x03\x04 cut short', 'damaged workbook'],
    ['', 'it is empty'],
  ])('%#: are named', async (content, cause) => {
    expect(await refusal(content, { topic: 'T' })).toContain(cause);
  });

  test('another cell settles what a comma means', async () => {
    const records = await read(lines('text;weight', 'a;1,234', 'b;0,5'), { topic: 'T' });
    expect(records.arguments.map(({ weight }) => weight)).toEqual([1.234, 0.5]);
  });

  test('a file past the limit is refused', async () => {
    const file = { name: 'big.csv', bytes: new Uint8Array(LIMITS.fileBytes + 1) };
    const reading = readFiles([file], {}, { keyPoints: [], argumentKeys: new Set() });
    await expect(reading).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });
});

describe('workbooks', () => {
  const book = (sheets: Record<string, (string | number | null)[][]>) =>
    writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

  test('give what CSV gives, with the rows of the sheet', async () => {
    const records = await read({ 'a.xlsx': await book({ Notes: [['Read me']], Data: [[null], ['Title'], ...CELLS] }) });
    expect(contentOf(records.arguments)).toEqual(contentOf((await read(CLEAN)).arguments));
    expect(records.arguments[0]).toMatchObject({ position: 4, source: { unit: 'row' } });
  });

  test('with several tables need --sheet', async () => {
    const files = { 'a.xlsx': await book({ May: CELLS, June: CELLS.slice(0, 2) }) };
    expect(await refusal(files)).toContain('--sheet one of "May", "June"');
    expect(await refusal(files, { sheet: 'July' })).toContain('no sheet "July"');
    expect((await read(files, { sheet: 'june' })).arguments).toHaveLength(1);
  });

  test('are refused if they unpack past the limit', async () => {
    const parts: Uint8Array[] = [];
    const zip = new Zip((_, part) => parts.push(part));
    const entry = new ZipDeflate('xl/sheet.xml');
    zip.add(entry);
    entry.push(new Uint8Array(2 ** 21), true);
    zip.end();
    const limit = jest.replaceProperty(LIMITS as { workbookBytes: number }, 'workbookBytes', 2 ** 20);
    expect(await refusal(Buffer.concat(parts)).finally(() => limit.restore())).toContain('unpacks to more than 1 MiB');
  });
});

describe('folders', () => {
  const others = { 'readme.txt': 'topic', LICENSE: 'MIT', '.DS_Store': '\0', 'folds.json': '[{"test":["T"]}]' };

  test('skip what is not data, and read a repeated file once', async () => {
    const records = await read({ ...others, 'a.csv': CLEAN, 'copy.csv': CLEAN }, { fromFolder: true });
    expect(records.files).toEqual([{ name: 'a.csv', format: 'Table of arguments', rows: 2 }]);
    expect(records.notes).toHaveLength(5);
  });

  test('fail with a broken data file, or with none', async () => {
    expect(await refusal({ 'a.csv': CLEAN, 'b.json': '[{"text":' }, { fromFolder: true })).toContain('b.json');
    expect(await refusal(others, { fromFolder: true })).toContain('no data file');
  });
});
