import { PAIR, type PairLabels } from '../../domain/labels.js';
import { resolveProtocol } from '../../domain/protocol.js';
import { attributeColumn } from '../../formats/attribute-column.js';
import { isPersonalValue } from '../../formats/personal-data.js';
import { type CsvCell, writeCsv } from '../../formats/write-csv.js';
import { labelsOfSides } from '../analysis/side-labels.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import { ArgumentNode, type KeyPointNode, type SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { type ExportFile, type ExportOptions, STANCE_CODES } from './export-file.js';

/** A split that can be a file's suffix on any file system. Others go into a column of the files without one. */
const SUFFIX = /^(train|dev|test)$/;

/** The shared task's three files for each split. Undecided pairs have no row. */
export async function argkpFiles(
  reading: Reading,
  dataset: DatasetNode,
  options: ExportOptions,
): Promise<ExportFile[]> {
  const labels = await labelsOfSides(reading, dataset.sides, resolveProtocol(dataset.protocol, options.protocol));
  const keyPoints = dataset.keyPoints.filter(
    (keyPoint) => countMatches(labels[keyPoint.side.position], keyPoint) >= (options.minMatches ?? 0),
  );
  return corpusFiles(reading, dataset, keyPoints, labels);
}

/** Arguments and key points in import order, with labels if any are given. */
export async function corpusFiles(
  reading: Reading,
  dataset: DatasetNode,
  keyPoints: readonly KeyPointNode[],
  labels: readonly (PairLabels | null)[] | null,
): Promise<ExportFile[]> {
  const everyArgument = await argumentsInOrder(reading, dataset.sides);
  const suffixOf = ({ topic: { split } }: SideNode): string =>
    split !== null && SUFFIX.test(split) ? `_${split}` : '';
  return [...new Set(dataset.sides.map(suffixOf))].flatMap((suffix) => {
    const inFile = ({ side }: { side: SideNode }): boolean => suffixOf(side) === suffix;
    const [ownArguments, ownKeyPoints] = [everyArgument.filter(inFile), keyPoints.filter(inFile)];
    const withSplit = suffix === '' && dataset.sides.some((side) => inFile({ side }) && side.topic.split !== null);
    const place = ({ topic, stance }: SideNode): CsvCell[] => [
      topic.text,
      STANCE_CODES[stance],
      ...(withSplit ? [topic.split] : []),
    ];
    const placeColumns = ['topic', 'stance', ...(withSplit ? ['split'] : [])];
    const details = detailColumns(ownArguments);
    return [
      {
        name: `arguments${suffix}.csv`,
        chunks: writeCsv(
          ['arg_id', 'argument', ...placeColumns, ...details.header],
          ownArguments.map((argument) => [
            argument.key,
            argument.text,
            ...place(argument.side),
            ...details.cells(argument),
          ]),
        ),
      },
      {
        name: `key_points${suffix}.csv`,
        chunks: writeCsv(
          ['key_point_id', 'key_point', ...placeColumns],
          ownKeyPoints.map(({ key, text, side }) => [key, text, ...place(side)]),
        ),
      },
      ...(labels
        ? [
            {
              name: `labels${suffix}.csv`,
              chunks: writeCsv(
                ['arg_id', 'key_point_id', 'label'],
                labelRows(ownArguments, new Set(ownKeyPoints), labels),
              ),
            },
          ]
        : []),
    ];
  });
}

export async function argumentsInOrder(reading: Reading, sides: readonly SideNode[]): Promise<ArgumentNode[]> {
  const contents = await Promise.all(sides.map((side) => reading.content(side)));
  return sides
    .flatMap((side, index) => contents[index].arguments.map((row, position) => new ArgumentNode(side, position, row)))
    .sort((a, b) => a.row.id - b.row.id);
}

/** Columns for the quality, weight and attributes that any of the arguments has. */
export function detailColumns(
  rows: readonly ArgumentNode[],
  otherColumns: readonly string[] = [],
): {
  header: string[];
  cells(argument: ArgumentNode): CsvCell[];
} {
  const numbers = (['quality', 'weight'] as const).filter((name) => rows.some((argument) => argument[name] !== null));
  const names = [...new Set(rows.flatMap(({ row }) => row.attributes.map(([name]) => name)))].sort();
  const holdsAddress = (name: string): boolean =>
    rows.some(({ row }) => row.attributes.some(([own, value]) => own === name && isPersonalValue(value)));
  return {
    header: [
      ...numbers,
      ...names.map((name) => attributeColumn(name, otherColumns.includes(name) || holdsAddress(name))),
    ],
    cells(argument) {
      const values = new Map(argument.row.attributes);
      return [...numbers.map((name) => argument[name]), ...names.map((name) => values.get(name) ?? null)];
    },
  };
}

function countMatches({ pairs, keyPointCount }: PairLabels, { position }: KeyPointNode): number {
  let count = 0;
  for (let pair = position; pair < pairs.length; pair += keyPointCount) count += Number(pairs[pair] === PAIR.match);
  return count;
}

function* labelRows(
  rows: readonly ArgumentNode[],
  kept: ReadonlySet<KeyPointNode>,
  labels: readonly (PairLabels | null)[],
): Generator<CsvCell[]> {
  for (const { key, side, position } of rows) {
    for (const keyPoint of side.keyPoints) {
      const label =
        labels[side.position]?.pairs[position * side.keyPoints.length + keyPoint.position] ?? PAIR.undecided;
      if (label !== PAIR.undecided && kept.has(keyPoint)) yield [key, keyPoint.key, Number(label === PAIR.match)];
    }
  }
}
