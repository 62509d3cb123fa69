import { join } from 'node:path';
import { EXPORT_FORMATS } from '#built/domain/export-formats.js';
import { inCheckout, scratchFolder } from '../support/folders.js';
import { printed, start } from '../support/programs.js';
import { timed } from '../support/rounds.js';
import { runMetered } from './metered.js';
import { DATASET } from './subject.js';

const ON_DATASET = ['--dataset', DATASET];
const TFIDF = ['--model', 'tfidf'];
const SCORED_FORMATS = ['predictions', 'summary', 'report'];

/** Every shape gets an attribute to group by. */
export const importArguments = (files) => [...files, ...ON_DATASET, '--set', 'wave=first'];

/** Runs a command, which is recorded under its name and label. */
export function commander({ installation, record }) {
  return (name, args = [], { label, isNeeded, input } = {}) =>
    record(
      `kpgraph ${name}${label ? ` (${label})` : ''}`,
      () => runMetered(installation, [...name.split(' '), ...args], { input }),
      isNeeded,
    );
}

export async function timeCommands(bench) {
  const { subject, files } = bench;
  const run = commander(bench);
  const folder = scratchFolder();
  const path = (name) => join(folder, name);

  // A topic's split has been changed since.
  await run('import', [...importArguments(files), '--on-conflict', 'skip'], { label: 'again' });
  await run('query', [], { input: `{ dataset(name: "${DATASET}") { agreement { fleissKappa { value } } } }` });
  await run('protocol', [...ON_DATASET, 'minPartners=4']);
  await run('evaluate', [...ON_DATASET, ...TFIDF, '--include-fitted-topics', '--json']);
  for (const format of EXPORT_FORMATS) {
    const model = SCORED_FORMATS.includes(format) ? TFIDF : [];
    await run('export', [...ON_DATASET, '--format', format, '--out', path(format), ...model], { label: format });
  }
  await run('import', [path('archive'), '--dataset', 'restored'], { label: 'archive' });
  await run('score', ['--dataset', 'restored', ...TFIDF]);
  await run('split', ['--dataset', 'restored']);

  await run('train', [...ON_DATASET, '--name', 'trained', '--preset', 'tfidf']);
  await run('models list');
  await run('models export', ['trained', '--out', path('model')]);
  await run('models delete', ['trained']);
  await run('models add', [path('model')]);

  await run('jobs list');
  await run('jobs wait', [subject.job]);
  await timeReviewCommands(run, subject, path);
  await run('analyze', [files[0], '--model', 'minilm', '--dataset', 'analyzed', '--out', path('analysis')]);
}

async function timeReviewCommands(run, { topic, side }, path) {
  const named = [...ON_DATASET, '--name', 'by-command'];
  await run('pin create', [...named, ...TFIDF]);
  await run('pin list', ON_DATASET);
  await run('pin delete', named);
  await run('sample draw', named);
  await run('sample sheet', [...named, '--out', path('sheets')]);
  await run('sample shares', [...named, ...TFIDF]);
  await run('sample delete', named);

  const onSide = [...ON_DATASET, '--topic', topic.text, '--stance', side.stance.toLowerCase()];
  const found = await run('discover', [...onSide, '--model', 'minilm', '--granularity', 'fine', '--json']);
  const numbers = [...(found ?? '').matchAll(/"number": (\d+)/g)].map(([, number]) => number);
  await run('proposals list', onSide);
  await run('proposals reword', [...onSide, numbers[0], 'Reworded from the command line']);
  await run('proposals reject', [...onSide, numbers[1]]);
  await run('proposals merge', [...onSide, numbers[0], numbers[1]]);
  await run('proposals accept', [...onSide, numbers[0]]);
}

/** A job is queued and cancelled while no worker runs. Then a worker is timed until it is ready. */
export async function timeWorker(bench) {
  const run = commander(bench);
  const input = `mutation { startScoring(input: { dataset: "${DATASET}", model: "tfidf" }) { job { id } } }`;
  const started = await run('query', [], { label: 'starting a job', input });
  await run('jobs cancel', [started && JSON.parse(started).data.startScoring.job.id]);
  await bench.record('kpgraph worker', async () => {
    const worker = start(process.execPath, [inCheckout('dist/src/cli/main.js'), 'worker'], {
      env: bench.installation.env,
    });
    return timed(() => printed(worker, /running/)).finally(worker.stop);
  });
}

/** The first token locks the server, so these come last. */
export async function timeTokenCommands(bench) {
  const run = commander(bench);
  const created = await run('token create', ['--scope', 'read', '--json']);
  await run('token list');
  await run('token revoke', [String(JSON.parse(created ?? '{}').id)]);
}
