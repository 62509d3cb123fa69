// Discovers on one side of so many comments, and prints what it cost: node measure-cost.js MODEL COMMENTS
// It has a process of its own, so that the peak of memory is its own.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { readSettings } from '#built/cli/settings.js';
import { runInSlices } from '#built/domain/steps.js';
import { openBuiltInModels } from '#built/matching/built-in-models.js';
import { discoverKeyPoints } from '#built/matching/discovery/discover-key-points.js';
import { drawSample } from '#built/matching/discovery/draw-sample.js';
import { partComments, textsOfParts } from '#built/matching/parts/part-comments.js';
import { embedAll } from '#built/matching/scorers/embed-in-chunks.js';
import { RecentVectors } from '#built/matching/training/recent-vectors.js';
import { timed } from '../support/rounds.js';
import { DEFAULT_REQUEST } from './compare-methods.js';
import { readOtherArguments } from './read-data.js';

const [name, size] = process.argv.slice(2);
const rows = readOtherArguments();
// Beyond the arguments that there are, a number keeps the copies distinct.
const comments = Array.from({ length: Number(size) }, (_, index) => {
  const { argument } = rows[index % rows.length];
  return index < rows.length ? argument : `${argument} (${Math.floor(index / rows.length)})`;
});

const builtIn = openBuiltInModels(readSettings(process.env));
const model = builtIn.models.find((candidate) => candidate.name === name);
const context = { embeddings: new RecentVectors() };
await embedAll(['Load the model.', 'Load it on each of the cores.'], model.embedder, context);

const split = await timed(async () => textsOfParts(await runInSlices(partComments(comments, 'SENTENCE')), comments));
const texts = split.result;

// Matching needs these vectors anyway. The sample's rate gives the time for all of a larger side.
const sample = (await runInSlices(drawSample(texts))).map((index) => texts[index]);
const encoding = await timed(() => embedAll(sample, model.embedder, context));

const delays = monitorEventLoopDelay();
delays.enable();
const request = { ...DEFAULT_REQUEST, topic: 'Comments', texts, isMixed: true };
const discovery = await timed(() => discoverKeyPoints(model, request, context));
delays.disable();
await builtIn.close();

console.log(
  JSON.stringify({
    comments: comments.length,
    splitSeconds: split.seconds,
    encodingSeconds: (encoding.seconds * texts.length) / sample.length,
    discoverySeconds: discovery.seconds,
    longestPauseSeconds: delays.max / 1e9,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
  }),
);
