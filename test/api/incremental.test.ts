import { expect, test } from '@jest/globals';
import { SeededRandom } from '../../src/domain/seeded-random.js';
import { useServer } from '../support/installation.js';

const { kpgraph, api } = useServer();

const SIDES = ['A,1', 'A,-1', 'B,1', 'C,1'];
const ARGUMENTS = 12;
const PROTOCOL = { minJudgments: 2, minSharedJudgments: 3, minPartners: 1, minAnnotatorKappa: 0 };
const AGREEMENT = `agreement { pairs annotators decisions fleissKappa { value } krippendorffAlpha { value }
  meanAnnotatorKappa { value } stanceAccuracy { value } }`;
const JUDGMENTS = 'nodes { id annotator { key } keyPoints { key } offeredKeyPoints { key } stanceAnswer exclusion }';
const EVERYTHING = `{ dataset(name: "live") {
  counts { judgments arguments } ${AGREEMENT} summaryRows { count base } coverageCurve { coverage }
  qualityControl { validJudgments labeledArguments exclusions { judgments } }
  categories { count meanTokens } pairLabels { count }
  topics { nodes { ${AGREEMENT} sides { stance ${AGREEMENT} } } }
  annotators { nodes { key quality { judgments tickRate partners exclusion kappa { value } } } }
  annotatorPairs(first: 1000) { nodes { first { key } second { key } sharedDecisions arePartners kappa { value } } }
  judgments(first: 1000) { ${JUDGMENTS} }
  replaced: judgments(first: 1000, filter: { exclusion: REPLACED }) { ${JUDGMENTS} }
} }`;

const random = new SeededRandom(1);
const below = (count: number) => Math.floor(random.next() * count);

function submit(count: number, annotators: number, sideOf = () => below(SIDES.length)) {
  const judgments = new Map<string, object>();
  while (judgments.size < count) {
    const [side, argument, annotatorKey] = [sideOf(), below(ARGUMENTS), `w${below(annotators)}`];
    const offered = [0, 1, 2].slice(0, 2 + below(2)).map((keyPoint) => `k${side}_${keyPoint}`);
    judgments.set(`${side} ${argument} ${annotatorKey}`, {
      annotatorKey,
      argumentKey: `a${side}_${argument}`,
      offeredKeyPointKeys: offered,
      keyPointKeys: [offered[random.next() < 0.7 ? argument % 2 : below(offered.length)]],
      stanceAnswer: SIDES[side].endsWith('-1') === random.next() > 0.03 ? 'CON' : 'PRO',
    });
  }
  return api.mutate('submitJudgments', { dataset: 'live', judgments: [...judgments.values()] });
}

test('a server that has followed the writes answers exactly as a new process does', async () => {
  const rows = (prefix: string, count: number) =>
    SIDES.flatMap((place, side) =>
      Array.from({ length: count }, (_, index) => `${prefix}${side}_${index},Text ${prefix} ${index},${place}`),
    );
  const files = {
    'arguments.csv': ['arg_id,argument,topic,stance', ...rows('a', ARGUMENTS)].join('\n'),
    'key_points.csv': ['key_point_id,key_point,topic,stance', ...rows('k', 3)].join('\n'),
  };
  await api.import('live', files, { protocol: PROTOCOL });
  const idOf = async (field: string) => (await api.dataset('live', `it: ${field} { id }`)).it.id;
  async function compare() {
    const { stdout } = await kpgraph.attempt(['query'], { input: EVERYTHING });
    const followed = await api.query(EVERYTHING);
    expect(followed).toEqual(JSON.parse(stdout).data);
    return followed.dataset;
  }
  async function follow(writes: number, write: () => Promise<unknown>) {
    for (let count = 0; count < writes; count++) await write();
    await api.query(EVERYTHING);
  }

  await follow(1, () => submit(150, 6));
  for (let round = 0; round < 20; round++) await follow(1 + (round % 4), () => submit(1 + below(2), 6 + (round >> 2)));
  const { replaced, agreement } = await compare();
  expect(replaced.nodes.length).toBeGreaterThan(5);
  expect(agreement.meanAnnotatorKappa.value).not.toBeNull();

  await follow(1, async () => api.mutate('updateAnnotator', { id: await idOf('annotator(key: "w1")'), blocked: true }));
  const rewording = { id: await idOf('keyPoint(key: "k1_0")'), text: 'Another', oldVotes: 'DISCARD' };
  await follow(1, () => api.mutate('updateKeyPoint', rewording));
  await follow(1, () => api.mutate('createArgument', { dataset: 'live', topic: 'B', stance: 'CON', text: 'New side' }));
  await follow(3, () => submit(2, 8));
  // More writes than a side remembers.
  await follow(45, () => submit(1, 12, () => 0));
  await compare();
});

test('a side that takes several statements is read whole, and so is a write on the edge of two', async () => {
  const [argumentCount, keyPoints] = [2600, [...Array(12).keys()]];
  const each = (row: (argument: number, other: number) => string) =>
    Array.from({ length: argumentCount }, (_, argument) => keyPoints.map((other) => row(argument, other))).flat();
  const texts = (prefix: string, length: number) => Array.from({ length }, (_, at) => `${prefix}${at},Text ${at},T,1`);
  await api.import('large', {
    'arguments.csv': ['arg_id,argument,topic,stance', ...texts('a', argumentCount)].join('\n'),
    'key_points.csv': ['key_point_id,key_point,topic,stance', ...texts('k', keyPoints.length)].join('\n'),
    'labels.csv': ['arg_id,key_point_id,label', ...each((a, k) => `a${a},k${k},${Number(k === a % 4)}`)].join('\n'),
    'job.csv': ['arg_id,annotator,answer', ...each((a, w) => `a${a},w${w},k${a % 5}`)].join('\n'),
  });
  const counts = async (source: string) =>
    (await api.dataset('large', `summaryRows(protocol: { labelSource: ${source} }) { count }`)).summaryRows
      .map(({ count }) => count)
      .filter(Boolean);
  expect(await counts('PUBLISHED')).toEqual([650, 650, 650, 650]);
  expect(await counts('JUDGMENTS')).toEqual([520, 520, 520, 520, 520]);

  const judgments = ['a2499', 'a2500'].flatMap((argumentKey) =>
    keyPoints.map((annotator) => ({ annotatorKey: `w${annotator}`, argumentKey, keyPointKeys: ['k11'] })),
  );
  await api.mutate('submitJudgments', { dataset: 'large', judgments });
  expect(await counts('JUDGMENTS')).toEqual([520, 520, 520, 519, 519, 2]);
});
