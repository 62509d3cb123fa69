import { judgmentExclusion } from '../../annotation/quality/control-quality.js';
import type { Exclusion } from '../../domain/labels.js';
import { type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import { runAtOnce, runInSlices, type Steps } from '../../domain/steps.js';
import type { JudgmentTable } from '../../store/read/judgment-table.js';
import { qualityControl } from '../analysis/quality-control.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import { JudgmentNode, type LoadedSide } from '../graph/judgment-node.js';
import type { AnnotatorNode, ArgumentNode, SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { type Page, type PageRequest, paginate } from './paginate.js';

export interface JudgmentFilter {
  valid?: boolean | null;
  exclusion?: Exclusion | 'REPLACED' | null;
  protocol?: ProtocolOverrides | null;
}

export interface JudgmentRequest extends PageRequest {
  filter?: JudgmentFilter | null;
}

export type JudgmentScope = DatasetNode | AnnotatorNode | ArgumentNode;

const BYTES_PER_FOUND = 24;

/** Judgments by side, argument and time of storing. Replaced ones are listed only when the filter asks for them. */
export async function listJudgments(
  reading: Reading,
  scope: JudgmentScope,
  request: JudgmentRequest,
): Promise<Page<JudgmentNode>> {
  const filter = request.filter ?? {};
  const dataset = scope.kind === 'Dataset' ? scope : scope.kind === 'Annotator' ? scope.dataset : scope.side.dataset;
  const loaded = await (scope.kind === 'Argument'
    ? loadSides(reading, [scope.side])
    : reading.once(`sides-by-id:${dataset.id}`, () =>
        loadSides(
          reading,
          dataset.sides.toSorted((a, b) => a.id - b.id),
        ),
      ));
  const find = (): Promise<Found> => findJudgments(reading, dataset, scope, loaded, filter);
  const { sides, positions } = await (scope.kind === 'Dataset'
    ? reading.cached({ slot: `judgment-list:${dataset.id}:${JSON.stringify(filter)}`, version: dataset.revision }, find)
    : find());
  const replaced = filter.exclusion === 'REPLACED';
  return paginate(
    {
      order: 'judgments',
      length: positions.length,
      at: (index) => new JudgmentNode(loaded[sides[index]], positions[index], replaced),
      sortKey: (judgment) => [judgment.loaded.side.id, judgment.argument.row.id, judgment.id],
    },
    request,
  );
}

function loadSides(reading: Reading, sides: readonly SideNode[]): Promise<LoadedSide[]> {
  return Promise.all(sides.map((side) => reading.loadedSide(side)));
}

const ROWS_PER_STEP = 50_000;

interface Found {
  sides: number[];
  positions: number[];
  byteSize: number;
}

async function findJudgments(
  reading: Reading,
  dataset: DatasetNode,
  scope: JudgmentScope,
  loaded: readonly LoadedSide[],
  filter: JudgmentFilter,
): Promise<Found> {
  const protocol = resolveProtocol(dataset.protocol, filter.protocol);
  const replaced = filter.exclusion === 'REPLACED';
  const isFiltered = filter.valid != null || filter.exclusion != null;
  const quality = isFiltered && !replaced ? await qualityControl(reading, dataset, protocol) : null;
  const sides: number[] = [];
  const positions: number[] = [];
  const tableOf = ({ judgments }: LoadedSide): JudgmentTable => (replaced ? judgments.replaced : judgments.current);
  function scan(index: number, start: number, end: number): void {
    const [{ side }, { annotator }] = [loaded[index], tableOf(loaded[index])];
    for (let position = start; position < end; position++) {
      if (scope.kind === 'Annotator') position = annotator.indexOf(scope.position, position);
      if (position < 0 || position >= end) break;
      if (isFiltered) {
        const exclusion = quality ? judgmentExclusion(quality.sides[side.position], position) : 'REPLACED';
        if ((filter.valid ?? !exclusion) !== !exclusion || (filter.exclusion ?? exclusion) !== exclusion) continue;
      }
      sides.push(index);
      positions.push(position);
    }
  }
  function* scanAll(): Steps<void> {
    let scanned = 0;
    for (let index = 0; index < loaded.length; index++) {
      const { annotator, argumentStart } = tableOf(loaded[index]);
      const start = scope.kind === 'Argument' ? argumentStart[scope.position] : 0;
      const end = scope.kind === 'Argument' ? argumentStart[scope.position + 1] : annotator.length;
      for (let from = start; from < end; from += ROWS_PER_STEP) {
        const to = Math.min(from + ROWS_PER_STEP, end);
        scan(index, from, to);
        if ((scanned += to - from) < ROWS_PER_STEP) continue;
        scanned = 0;
        yield;
      }
    }
  }
  // Short lists do not wait for a turn, so that what their judgments need is still fetched together.
  if (scope.kind === 'Dataset') await runInSlices(scanAll());
  else runAtOnce(scanAll());
  return { sides, positions, byteSize: BYTES_PER_FOUND * positions.length };
}
