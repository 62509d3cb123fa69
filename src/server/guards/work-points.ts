import { LIMITS } from '../../domain/limits.js';
import { PAPER_PROTOCOL, type ProtocolOverrides } from '../../domain/protocol.js';
import type { MatcherRequest } from '../../services/prediction/matcher.js';
import type { SelectedField } from '../execution/selected-fields.js';
import type { Lane } from './lanes.js';

export type Arguments = Record<string, unknown>;

/** What a field causes beyond its values. */
export interface Work {
  points: number;
  lane: Lane;
  /** Fields that give the same name share one computation. */
  sharedAs?: string;
}

/** docs/access.md lists these. */
export const POINTS = {
  introspected: 100,
  repeat: 10_000,
  protocol: 1_000_000,
  iteration: 20_000,
  bootstrapSample: 1000,
  model: 2_000_000,
  matcher: 200_000,
  evaluation: 500_000,
  scan: 100_000,
  text: 20_000,
  pair: 100,
  mutation: 50_000,
  discovery: 5_000_000,
  preview: 5_000_000,
};

/** They use the default model if they name none. */
const SCORED_FIELDS = new Set(['matches', 'predictedSummary', 'evaluate', 'preview', 'correctedShares', 'report']);

/** Found by the arguments' names, so that a new field which takes a protocol or a matcher has its cost at once. */
export function workOf({ parent, field }: SelectedField, args: Arguments, matchersAbove: number): Work[] {
  if (parent === 'Mutation') return mutationWork(field.name, (args.input ?? {}) as Arguments);
  if (parent === 'Query' && field.name === 'previewFile') return [{ points: POINTS.preview, lane: 'costly' }];
  if (parent === 'Query' && field.name === 'match')
    return [matchWork(args.arguments as string[], args.keyPoints as string[])];
  if (field.args.length === 0) return [];
  const filter = (args.filter ?? {}) as Arguments;
  const protocols = [args.protocol, filter.protocol, args.before, args.after].filter(isObject);
  const matchers = [args.matcher, filter.matcher, ...((args.matchers ?? []) as unknown[])]
    .filter(isObject)
    .slice(0, LIMITS.comparedMatchers);
  if (matchers.length === 0 && (SCORED_FIELDS.has(field.name) || args.source === 'MODEL')) matchers.push({});
  const works: Work[] = [];
  for (const protocol of protocols) works.push(...protocolWork(protocol));
  for (const matcher of matchers) works.push(...matcherWork(matcher));
  if ('tune' in args) works.push({ points: POINTS.evaluation * matchers.length * (args.tune ? 2 : 1), lane: 'costly' });
  if ('samples' in args) {
    const samples = within(args.samples as number | null, 1000, LIMITS.bootstrapSamples);
    works.push({ points: POINTS.bootstrapSample * samples * matchersAbove, lane: 'costly' });
  }
  if (args.filter || args.orderBy || args.attributes || args.attribute)
    works.push({ points: POINTS.scan, lane: 'cheap' });
  return works;
}

/** Those that wait for a model do so in its lane. Jobs have a queue of their own. */
function mutationWork(name: string, { model, matcher, protocol }: Arguments): Work[] {
  if (name === 'discoverKeyPoints')
    return [{ points: POINTS.discovery, lane: 'model' }, ...matcherWork({ model } as MatcherRequest)];
  if (name !== 'pinSummary') return [{ points: POINTS.mutation, lane: 'write' }];
  return [{ points: POINTS.evaluation, lane: 'model' }, ...matcherWork(matcher ?? {}), ...protocolWork(protocol ?? {})];
}

/** The saved protocol costs nothing, since all requests share its results. */
function protocolWork(protocol: ProtocolOverrides): Work[] {
  if (Object.keys(protocol).length === 0) return [];
  const isFitted = (protocol.consolidation ?? (protocol.maxIterations ? 'MACE' : 'VOTES')) !== 'VOTES';
  const iterations = isFitted ? within(protocol.maxIterations, PAPER_PROTOCOL.maxIterations, 1000) : 0;
  const points = POINTS.protocol + POINTS.iteration * iterations;
  return [{ points, lane: 'costly', sharedAs: `protocol ${JSON.stringify(protocol)}` }];
}

function matcherWork(matcher: MatcherRequest): Work[] {
  return [
    { points: POINTS.model, lane: 'model', sharedAs: `model ${matcher.model ?? ''}` },
    { points: POINTS.matcher, lane: 'model', sharedAs: `matcher ${JSON.stringify(matcher)}` },
  ];
}

function matchWork(texts: readonly string[], keyPoints: readonly string[]): Work {
  const isRefused = texts.length > LIMITS.matchArguments || keyPoints.length > LIMITS.matchKeyPoints;
  const points = POINTS.text * (texts.length + keyPoints.length) + POINTS.pair * texts.length * keyPoints.length;
  return { points: isRefused ? 0 : points, lane: 'model' };
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** A value that is out of range costs nothing here, so that the field can name its own limit. */
function within(value: number | null | undefined, byDefault: number, most: number): number {
  const given = value ?? byDefault;
  return given < 0 || given > most ? 0 : given;
}
