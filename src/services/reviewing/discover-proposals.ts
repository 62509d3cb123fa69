import type { ReportProgress } from '../../domain/progress.js';
import { foldText } from '../../domain/text.js';
import { Proposal } from '../../entities/proposal.js';
import { discoverKeyPoints } from '../../matching/discovery/discover-key-points.js';
import { StoredEmbeddings } from '../../store/caches/stored-embeddings.js';
import type { Row } from '../../store/write/change-set.js';
import type { App } from '../app.js';
import { toGlobalId } from '../graph/global-id.js';
import type { SideNode } from '../graph/nodes.js';
import { readConsistently } from '../graph/read-consistently.js';
import type { Reading } from '../graph/reading.js';
import { deferLongDiscovery } from '../jobs/kinds/start-discovery.js';
import type { Model } from '../models/model-catalog.js';
import { sideParts, viewTexts } from '../prediction/side-layout.js';
import type { Draft } from '../writing/draft.js';
import { writeDataset } from '../writing/write-dataset.js';
import { type ProposalNode, proposalsOf } from './proposal-node.js';
import { type DiscoverRequest, resolveDiscovery } from './resolve-discovery.js';

interface Findings {
  sideId: number;
  found: { text: string; sourceArgumentId: number }[];
}

/** The new proposals take the place of the pending ones that nobody has edited. Returns their global ids. */
export async function discoverProposals(
  app: App,
  request: DiscoverRequest,
  onProgress?: ReportProgress,
): Promise<string[]> {
  const { model, findings } = await readConsistently(app, async (reading) => {
    const discovery = await resolveDiscovery(reading, request);
    await deferLongDiscovery(reading, discovery);
    const { sides, model } = discovery;
    const findings: Findings[] = [];
    for (const side of sides) findings.push(await search(reading, side, model, request, onProgress));
    return { model, findings };
  });
  const added = await writeDataset(app, request.dataset, async (draft) =>
    (await Promise.all(findings.map((ofSide) => planProposals(draft, ofSide, model.name)))).flat(),
  );
  return added.map(({ side, row }) => toGlobalId('Proposal', side.dataset.id, side.id, row.id));
}

async function search(
  reading: Reading,
  side: SideNode,
  model: Model,
  { granularity, maxKeyPoints }: DiscoverRequest,
  onProgress?: ReportProgress,
): Promise<Findings> {
  const texts = await viewTexts(reading, side, { model });
  const { first } = await sideParts(reading, side, { model });
  const { arguments: rows } = await reading.content(side);
  const comments = rows.flatMap((_, position) =>
    new Array<number>(first[position + 1] - first[position]).fill(position),
  );
  const wordings = (proposals: ProposalNode[]): string[] =>
    proposals.flatMap(({ text, mergedTexts }) => [text, ...mergedTexts]);
  const discovered = await discoverKeyPoints(
    model,
    {
      topic: texts.topic,
      texts: texts.arguments,
      comments,
      isMixed: texts.isMixed,
      given: [...texts.keyPoints, ...wordings((await pendingOf(reading, side)).edited)],
      rejected: wordings(await proposalsOf(reading, side, 'REJECTED')),
      granularity: granularity ?? 'MEDIUM',
      maxKeyPoints: maxKeyPoints ?? null,
    },
    { embeddings: new StoredEmbeddings(reading.app.sql), onProgress },
  );
  return {
    sideId: side.id,
    found: discovered.map(({ text, source }) => ({
      text,
      sourceArgumentId: rows[comments[source]].id,
    })),
  };
}

/** The side may have changed while the model ran. */
async function planProposals(
  { dataset, reading, changes: { review } }: Draft,
  { sideId, found }: Findings,
  model: string,
): Promise<{ side: SideNode; row: Row }[]> {
  const side = dataset.sideById.get(sideId);
  if (!side) return [];
  const { edited, untouched } = await pendingOf(reading, side);
  const { positionOfId } = await reading.content(side);
  const taken = new Set([...side.keyPoints, ...edited].map(({ text }) => foldText(text)));
  for (const { id } of untouched) review.remove(Proposal, side, { id });
  return found
    .filter(({ text, sourceArgumentId }) => !taken.has(foldText(text)) && positionOfId.has(sourceArgumentId))
    .map((values) => ({
      side,
      row: review.insert(Proposal, side, () => ({
        ...values,
        mergedTexts: [],
        status: 'PENDING' as const,
        model,
        keyPointId: null,
        isEdited: false,
      })),
    }));
}

async function pendingOf(reading: Reading, side: SideNode): Promise<Record<'edited' | 'untouched', ProposalNode[]>> {
  const pending = await proposalsOf(reading, side, 'PENDING');
  return { edited: pending.filter(({ row }) => row.isEdited), untouched: pending.filter(({ row }) => !row.isEdited) };
}
