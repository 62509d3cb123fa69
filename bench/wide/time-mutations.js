import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getNamedType, isLeafType } from 'graphql';
import { scalarsOf } from './query-probes.js';
import { DATASET as dataset } from './subject.js';

/** Under the limit of a request, once they are JSON. */
const MOST_UPLOADED_BYTES = 28 * 2 ** 20;

/** As many of the files as fit one request. */
export function uploadsOf(paths) {
  let bytes = 0;
  return paths
    .map((path) => ({ name: basename(path), content: readFileSync(path, 'utf8') }))
    .filter(({ content }) => (bytes += content.length) < MOST_UPLOADED_BYTES);
}

export async function finishJob(server, id) {
  for (; ; await sleep(50)) {
    const { job } = await server.query(`{ job(id: ${id}) { status errors { message } } }`);
    if (job.status === 'FAILED') throw new Error(job.errors[0].message);
    if (job.status === 'SUCCEEDED') return;
  }
}

/** Sends a mutation, and gives what its payload holds. One that starts a job is over when the job is. */
export function mutator(server, schema) {
  return async (name, input, { selection, waits = true } = {}) => {
    const { type, args } = schema.getMutationType().getFields()[name];
    const field = Object.values(getNamedType(type).getFields()).find((one) => one.name !== 'userErrors');
    const inner = getNamedType(field.type);
    const found = isLeafType(inner) ? field.name : `${field.name} { ${selection ?? scalarsOf(inner)} }`;
    const query = `mutation ($input: ${args[0].type}) { ${name}(input: $input) { found: ${found} userErrors { message } } }`;
    const payload = (await server.query(query, { input }))[name];
    if (payload.userErrors.length > 0) throw new Error(payload.userErrors[0].message);
    if (name.startsWith('start') && waits) await finishJob(server, payload.found.id);
    return payload.found;
  };
}

function timedMutator({ server, schema, record }, areNeeded) {
  const mutate = mutator(server, schema);
  return (name, input, { label, isNeeded = areNeeded, ...options } = {}) =>
    record(
      `Mutation.${name}${label ? `(${label})` : ''}`,
      () => server.measure(() => mutate(name, input, options)),
      isNeeded,
    );
}

/** The mutations that give the query fields something to show. */
export async function timePreparations(bench) {
  const mutate = timedMutator(bench, true);
  const { otherTopic, side, argument, keyPoint } = bench.subject;
  bench.subject.job = (await mutate('startScoring', { dataset, model: 'tfidf' }))?.id;
  await timedMutator(bench)('startDiscovery', { dataset, sideId: side.id, model: 'minilm' });
  await mutate('updateTopic', { id: otherTopic.id, split: 'dev' });
  await mutate('drawSample', { dataset, name: 'drawn', size: 200, seed: 1, coder: bench.subject.annotators[0].key });
  await mutate('correctMatch', { argumentId: argument.id, keyPointId: keyPoint.id, matches: true });
  await mutate('pinSummary', { dataset, name: 'pinned', matcher: { model: 'tfidf' } });
}

/** Every other mutation, on the large side wherever it takes one. The last deletes the dataset. */
export async function timeMutations(bench) {
  const mutate = timedMutator(bench);
  await timeJudging(mutate, bench.subject);
  await timeEditing(mutate, bench.subject);
  await timeReviewing(mutate, bench.subject);

  const { topic, otherTopic } = bench.subject;
  const folds = [{ train: [], dev: [otherTopic.text], test: [topic.text] }];
  await mutate('startTraining', { dataset, name: 'by-job', preset: 'tfidf' });
  await mutate('startCrossValidation', { dataset, preset: 'tfidf', folds });
  const files = uploadsOf(bench.files);
  await mutate('importFiles', { dataset: 'by request', files });
  await mutate('startImport', { dataset: 'by job', files });
  const job = await mutate('startScoring', { dataset: 'by job', model: 'minilm' }, { label: 'queued', waits: false });
  await mutate('cancelJob', { id: job?.id });

  await mutate('deleteTopic', { id: topic.id, confirm: true });
  await mutate('deleteDataset', { id: bench.subject.dataset.id, confirm: true });
}

async function timeJudging(mutate, { dataset: { id }, argument, keyPoint, annotators }) {
  const judgment = (annotatorKey) => ({ annotatorKey, argumentKey: argument.key, keyPointKeys: [keyPoint.key] });
  await mutate('submitJudgments', { dataset, judgments: [judgment('newcomer')] });
  await mutate('submitJudgments', { dataset, judgments: [judgment('another')] }, { label: 'again' });
  await mutate('updateAnnotator', { id: annotators[1].id, blocked: true });
  await mutate('updateLabeling', { id, judgmentsPerArgument: 12 }, { isNeeded: true });
  for (const label of ['', 'again']) {
    const turn = await mutate(
      'takeTask',
      { dataset, annotatorKey: `labeller ${label}` },
      { label, selection: 'task { id asksStance }' },
    );
    const stanceAnswer = turn?.task?.asksStance ? 'PRO' : null;
    await mutate('answerTask', { taskId: turn?.task?.id, ticked: [0], stanceAnswer }, { label });
  }
}

async function timeEditing(mutate, { dataset: { id }, topic, side }) {
  const place = { topic: topic.text, stance: side.stance };
  const texts = (count) => Array.from({ length: count }, (_, index) => ({ ...place, text: `Added text ${index}` }));
  await mutate('createDataset', { name: 'empty' });
  await mutate('updateDataset', { id, description: 'Timed' });

  await mutate('addArguments', { dataset, arguments: texts(100) });
  await mutate('addKeyPoints', { dataset, keyPoints: texts(2) });
  for (const kind of ['Argument', 'KeyPoint']) {
    const added = await mutate(`create${kind}`, { dataset, ...place, text: 'One more' });
    await mutate(`update${kind}`, { id: added?.id, text: 'One more, reworded' });
    await mutate(`delete${kind}`, { id: added?.id });
  }
}

async function timeReviewing(mutate, { side }) {
  const proposals = await mutate('discoverKeyPoints', {
    dataset,
    sideId: side.id,
    model: 'minilm',
    granularity: 'FINE',
  });
  const ids = (proposals ?? []).map(({ id }) => id);
  await mutate('rewordProposal', { id: ids[0], text: 'A reworded proposal' });
  await mutate('rejectProposals', { ids: [ids[1]] });
  await mutate('mergeProposals', { ids: ids.slice(0, 2) });
  await mutate('acceptProposals', { ids: [ids[0]] });
  const merged = await mutate('mergeKeyPoints', { ids: side.keyPoints.slice(0, 2).map(({ id }) => id), confirm: true });
  await mutate('splitKeyPoint', { id: merged?.id, confirm: true });
  const topic = await mutate(
    'createTopic',
    { dataset, text: 'Next year', stances: ['PRO'] },
    { selection: 'sides { id }' },
  );
  await mutate('copyKeyPoints', { fromSideId: side.id, toSideId: topic?.sides[0].id });
  await mutate('deletePin', { dataset, name: 'pinned' });
  await mutate('deleteSample', { dataset, name: 'drawn' });
}
