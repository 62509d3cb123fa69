import { getArgumentValues, getNamedType } from 'graphql';
import { KpgraphError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { isList } from '../execution/response-size.js';
import type { SelectedField } from '../execution/selected-fields.js';
import type { Lane } from './lanes.js';
import { type Arguments, POINTS, type Work, workOf } from './work-points.js';

/** A point is the effort of one value in a response. */
export interface Cost {
  points: number;
  /** The values in the response if every page were full. */
  values: number;
  lane: Lane;
}

/** What the fields above one have done to its cost. */
interface Above {
  pageSize: number | undefined;
  /** How many objects have the field. */
  items: number;
  /** Work is done once for each dataset, however many of its parts ask, unless a list's items lead back up. */
  repeats: number;
  leadsBack: boolean;
  datasets: number;
  matchers: number;
}

/** For lists that have no pages. What a response really holds is counted as it is made. */
const USUAL_LENGTHS: Partial<Record<string, number>> = { sides: 2, userErrors: 1, history: 1 };
const USUAL_LENGTH = 10;
const INTROSPECTED_LENGTHS: Partial<Record<string, number>> = { types: 300, fields: 6, directives: 6 };
const DEFAULT_PAGE_SIZE = 50;
const MOST_VALUES_WHEN_CHEAP = 200_000;
const CONTAINERS = new Set(['Dataset', 'Topic', 'Side']);
const ROOT: Above = { pageSize: undefined, items: 1, repeats: 1, leadsBack: false, datasets: 1, matchers: 1 };

/** `datasetCount` is how many the caller can see. */
export function estimateCost(fields: readonly SelectedField[], variables: Arguments, datasetCount: number): Cost {
  const works = new Map<string, Work>();
  let [values, introspected] = [0, 0];

  function addWork(work: Work, times: number): void {
    const name = work.sharedAs ?? String(works.size);
    works.set(name, { ...work, points: Math.max(work.points * times, works.get(name)?.points ?? 0) });
  }

  function visit(selected: SelectedField, above: Above): void {
    const { parent, field, node, children } = selected;
    values += above.items;
    if (parent.startsWith('__')) introspected += above.items;
    if (children.length === 0 && field.args.length === 0) return;
    const args = field.args.length > 0 ? getArgumentValues(field, node, variables) : {};
    for (const work of workOf(selected, args, above.matchers))
      addWork(work, work.sharedAs === undefined ? above.repeats : above.datasets);
    if (above.leadsBack && field.args.length > 0 && CONTAINERS.has(parent))
      addWork({ points: POINTS.repeat, lane: 'cheap' }, above.repeats);

    const below = { ...above };
    below.pageSize = 'first' in args ? sizeOfPage(args.first as number | null) : undefined;
    if (field.name === 'datasets')
      below.repeats = below.datasets = below.pageSize = Math.min(below.pageSize!, Math.max(datasetCount, 1));
    // Its interval resamples the whole dataset for every topic, side or key point.
    if (field.name === 'meanAnnotatorKappa') below.repeats = above.items;
    if (Array.isArray(args.matchers)) below.matchers = args.matchers.length;
    if (isList(field)) below.items *= above.pageSize ?? usualLength(selected);
    else if (above.items > 1 && leadsUp(selected)) Object.assign(below, { repeats: above.items, leadsBack: true });
    for (const child of children) visit(child, below);
  }

  for (const field of fields) visit(field, ROOT);
  const all = [...works.values()];
  const lane = (['write', 'costly', 'model'] as const).find((one) => all.some((work) => work.lane === one));
  return {
    points: all.reduce((sum, { points }) => sum + points, values + (POINTS.introspected - 1) * introspected),
    values,
    lane: lane ?? (values > MOST_VALUES_WHEN_CHEAP ? 'costly' : 'cheap'),
  };
}

export function checkCost({ points, values }: Cost): void {
  if (points <= LIMITS.cost) return;
  const remedy =
    values > points / 2
      ? 'Pages within pages multiply: ask for smaller ones with first, or for fewer fields.'
      : 'Ask for fewer protocols, models, texts or bootstrap samples at a time, and for no analysis once for each item of a list.';
  const [cost, limit] = [points, LIMITS.cost].map((count) => Math.round(count).toLocaleString('en'));
  throw new KpgraphError(
    'LIMIT_EXCEEDED',
    `The operation's cost is ${cost} points, and the limit is ${limit}. ${remedy}`,
  );
}

/** Such as `Argument.side`: many items have the same one. */
function leadsUp({ parent, field }: SelectedField): boolean {
  return field.args.length === 0 && !parent.endsWith('Edge') && CONTAINERS.has(getNamedType(field.type).name);
}

function usualLength({ parent, field: { name } }: SelectedField): number {
  return parent.startsWith('__') ? (INTROSPECTED_LENGTHS[name] ?? 1) : (USUAL_LENGTHS[name] ?? USUAL_LENGTH);
}

/** A size that is out of range gets its own refusal from the list. */
function sizeOfPage(first: number | null): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  return size < 0 || size > LIMITS.pageSize ? 0 : size;
}
