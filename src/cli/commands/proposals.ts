import type { Granularity } from '../../domain/discovery.js';
import { KpgraphError, quote } from '../../domain/errors.js';
import { percent, sideTitle } from '../../formats/report/report-words.js';
import type { App } from '../../services/app.js';
import { readConsistently } from '../../services/graph/read-consistently.js';
import type { Reading } from '../../services/graph/reading.js';
import * as decisions from '../../services/reviewing/decide-proposals.js';
import { discoverProposals } from '../../services/reviewing/discover-proposals.js';
import { type ProposalNode, proposalsOf } from '../../services/reviewing/proposal-node.js';
import { previewProposal } from '../../services/reviewing/proposal-preview.js';
import { formatCell, formatTable } from '../format-table.js';
import { type SideOptions, sidesMeant } from '../side-options.js';
import { withApp } from '../with-app.js';

interface Options extends SideOptions {
  json?: boolean;
}

interface DiscoverOptions extends Options {
  model?: string;
  granularity?: Granularity;
  maxKeyPoints?: number;
  accept?: boolean;
}

export function discover(options: DiscoverOptions): Promise<void> {
  return withApp(async (app) => {
    const sides = await readConsistently(app, (reading) => sidesMeant(reading, options));
    const ids = await discoverProposals(app, { ...options, among: sides.map(({ id }) => id) }, app.onProgress);
    await printPending(app, options);
    if (ids.length === 0) return;
    if (options.accept) await decisions.acceptProposals(app, { ids });
    const dataset = JSON.stringify(options.dataset);
    const next = `These are proposals. To make key points of them: kpgraph proposals accept --dataset ${dataset} [NUMBER...]`;
    process.stderr.write(`${options.accept ? `Accepted the ${ids.length} new ones.` : next}\n`);
  });
}

export function list(options: Options): Promise<void> {
  return withApp((app) => printPending(app, options));
}

export function accept(numbers: string[], options: Options): Promise<void> {
  return decide(numbers, options, (app, ids) => decisions.acceptProposals(app, { ids }));
}

export function reject(numbers: string[], options: Options): Promise<void> {
  return decide(numbers, options, (app, ids) => decisions.rejectProposals(app, { ids }));
}

export function reword(number: string, text: string, options: Options): Promise<void> {
  return decide([number], options, (app, [id]) => decisions.rewordProposal(app, { id, text }));
}

export function merge(numbers: string[], options: Options & { text?: string }): Promise<void> {
  return decide(numbers, options, (app, ids) => decisions.mergeProposals(app, { ids, text: options.text }));
}

/** No numbers stand for all that are pending. */
function decide(
  numbers: readonly string[],
  options: Options,
  change: (app: App, ids: string[]) => Promise<unknown>,
): Promise<void> {
  return withApp(async (app) => {
    const all = await readConsistently(app, (reading) => proposalsMeant(reading, options));
    const chosen = numbers.map((number) => {
      const found = all.find(({ id }) => String(id) === number);
      if (found) return found;
      throw new KpgraphError('NOT_FOUND', `No proposal has the number ${quote(number)}. kpgraph proposals lists them.`);
    });
    const ids = (numbers.length > 0 ? chosen : all.filter(isPending)).map(({ globalId }) => globalId);
    if (ids.length > 0) await change(app, ids);
    await printPending(app, options);
  });
}

const isPending = ({ status }: ProposalNode): boolean => status === 'PENDING';

async function proposalsMeant(reading: Reading, options: Options): Promise<ProposalNode[]> {
  return (await Promise.all((await sidesMeant(reading, options)).map((side) => proposalsOf(reading, side)))).flat();
}

async function printPending(app: App, options: Options): Promise<void> {
  const rows = await readConsistently(app, async (reading) =>
    Promise.all(
      (await proposalsMeant(reading, options)).filter(isPending).map(async (proposal) => {
        const { id: number, globalId: id, side, text, mergedTexts, model } = proposal;
        const { count, share } = (await previewProposal(reading, proposal))!;
        return { number, id, topic: side.topic.text, stance: side.stance, text, mergedTexts, count, share, model };
      }),
    ),
  );
  if (options.json) return void process.stdout.write(`${JSON.stringify(rows, null, 2)}\n`);
  if (rows.length === 0) process.stderr.write('No proposal is pending.\n');
  const bySide = new Map(rows.map((row) => [sideTitle(row), [] as typeof rows]));
  for (const row of rows) bySide.get(sideTitle(row))!.push(row);
  for (const [title, own] of bySide) {
    own.sort((a, b) => b.count - a.count);
    const cells = own.map(({ number, share, count, text }) => [String(number), percent(share), String(count), text]);
    process.stdout.write(`${formatCell(title)}\n${formatTable(['Number', 'Share', 'Count', 'Proposal'], cells)}\n`);
  }
}
