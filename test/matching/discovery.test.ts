import { afterAll, describe, expect, test } from '@jest/globals';
import { runAtOnce } from '../../src/domain/steps.js';
import { selectPairs } from '../../src/evaluation/select-pairs.js';
import { openBuiltInModels } from '../../src/matching/built-in-models.js';
import { discoverKeyPoints } from '../../src/matching/discovery/discover-key-points.js';
import type { DiscoveryRequest } from '../../src/matching/discovery/discovery-request.js';
import { drawSample } from '../../src/matching/discovery/draw-sample.js';
import { expectedGrouping } from '../../src/matching/discovery/expected-grouping.js';
import type { Scorer } from '../../src/matching/scorer.js';
import { REAL_SOURCES } from '../neural/model-sources.js';
import { HOUSING, LITTER, TRAFFIC } from '../support/survey.js';
import { MemoryCache } from './memory-cache.js';

const builtIn = openBuiltInModels(REAL_SOURCES);
const modelNamed = (name: string) => builtIn.models.find((model) => model.name === name)!;
const embeddings = new MemoryCache();
afterAll(() => builtIn.close());

const POINTS = {
  buses: [
    'The buses are always late.',
    'Buses never arrive on time.',
    'My bus is late nearly every morning and I miss the start of work',
    'Too many buses run behind schedule.',
    'They are never on time, the buses.',
    'Why are the buses always late?',
  ],
  rent: [
    'Rents are too high.',
    'Nobody can afford the rent here.',
    'And rent keeps going up every year.',
    'Apartments cost too much to rent.',
  ],
  litter: [
    'The parks are full of litter.',
    'There is litter all over the parks.',
    'Clean up the rubbish in the parks.',
  ],
};
const TEXTS = [...Object.values(POINTS).flat(), 'The library should open on Sundays.'];

const pointOf = (text: string) => Object.entries(POINTS).find(([, texts]) => texts.includes(text))?.[0];

async function discover(request: Partial<DiscoveryRequest>, model = modelNamed('fast')) {
  const whole: DiscoveryRequest = {
    ...{ topic: 'Comments', texts: TEXTS, given: [], rejected: [], granularity: 'MEDIUM', maxKeyPoints: null },
    ...request,
  };
  const found = await discoverKeyPoints(model, whole, { embeddings });
  for (const { text, source } of found) expect(whole.texts[source]).toContain(text);
  return found.map(({ text }) => text);
}

describe('discovery', () => {
  test.each(['fast', 'minilm'])('%s finds each shared point once, the most common first', async (model) => {
    expect((await discover({}, modelNamed(model))).map(pointOf)).toEqual(['buses', 'rent', 'litter']);
  });

  test('takes short statements that stand alone', async () => {
    for (const text of await discover({})) expect(text).toMatch(/^(?!They|And|My)(\S+ ){2,7}\S+\.$/);
  });

  test('gives the same key points again, with or without stored vectors', async () => {
    const first = await discover({});
    embeddings.vectors.clear();
    expect(await discover({})).toEqual(first);
  });

  test('keeps the most common point under a maximum', async () => {
    expect((await discover({ maxKeyPoints: 1 })).map(pointOf)).toEqual(['buses']);
  });

  test('finds what the given key points miss', async () => {
    const given = ['Buses are not punctual', 'Rent is unaffordable'];
    expect((await discover({ given })).map(pointOf)).toEqual(['litter']);
    expect(await discover({ given: [...given, 'Parks have too much litter'] })).toEqual([]);
  });

  test('does not come back with a rejected point in other words', async () => {
    const [first] = await discover({});
    expect((await discover({ rejected: [first] })).map(pointOf)).toEqual(['rent', 'litter']);
  });

  test('does not restate the topic', async () => {
    const restatements = ['We should ban cars.', 'Cars should be banned.', 'I agree, ban all cars.', 'Ban cars!'];
    const reasons = ['Cars pollute the air.', 'Cars cause air pollution.'];
    const found = await discover({ topic: 'We should ban cars', texts: [...restatements, ...reasons] });
    expect(found).toEqual([expect.stringContaining('pollut')]);
  });

  test('takes a sentence out of a longer comment', async () => {
    const texts = [
      'I moved here with my family nine years ago. The buses are always late.',
      'Thank you for asking us about our town. The buses never come on time.',
    ];
    expect(await discover({ texts })).toEqual([expect.stringMatching(/^The buses[^.]*\.$/)]);
  });

  test('makes no key point of courtesies or of what writers say about themselves', async () => {
    const asides = [
      'Thanks for asking us.',
      'Thank you for reading this.',
      "I've lived here all my life.",
      'I have lived here for years.',
    ];
    expect((await discover({ texts: [...TEXTS, ...asides], isMixed: true })).map(pointOf).sort()).toEqual([
      'buses',
      'litter',
      'rent',
    ]);
  });

  test('is not drowned by a form letter', async () => {
    const texts = [...new Array<string>(20_000).fill('Save the old swimming pool.'), ...TEXTS];
    const [first, ...others] = await discover({ texts });
    expect([first, ...others.map(pointOf)]).toEqual(['Save the old swimming pool.', 'buses', 'rent', 'litter']);
  });

  test('takes copies of a sentence for no point of their own', async () => {
    const texts = [TRAFFIC, TRAFFIC, TRAFFIC, LITTER, LITTER, LITTER, HOUSING, HOUSING].flat();
    const found = await discover({ texts, isMixed: true, maxKeyPoints: 3 });
    const themes = found.map((text) => [TRAFFIC, LITTER, HOUSING].findIndex((theme) => theme.includes(text)));
    expect(themes.sort()).toEqual([0, 1, 2]);
  });

  test('makes key points of one-word answers', async () => {
    const texts = ['Parking', 'parking', 'Parking!', 'Crime', 'crime', 'Noise', 'noise.', 'Weather'];
    expect((await discover({ texts })).sort()).toEqual(
      [/^crime/i, /^noise/i, /^parking/i].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('offers single comments where no two agree, and nothing where none says anything', async () => {
    const texts = ['Rents are too high.', 'The parks are full of litter.'];
    expect((await discover({ texts })).sort()).toEqual(texts);
    expect(await discover({ texts: [texts[0]] })).toEqual([texts[0]]);
    expect(await discover({ texts: ['I agree', '12345', 'Why?'] })).toEqual([]);
    expect(await discover({ texts: [] })).toEqual([]);
  });

  test('without a stance, drops a proposal that the matcher gives no other text, unless asked to be fine', async () => {
    const ignoresRent: Scorer = {
      async score(sides, context) {
        const results = await modelNamed('fast').scorer.score(sides, context);
        const [{ keyPoints }, { scores }] = [sides[0], results[0]];
        scores.forEach((_, pair) => pointOf(keyPoints[pair % keyPoints.length]) === 'rent' && (scores[pair] = 0));
        return results;
      },
    };
    const model = { ...modelNamed('fast'), scorer: ignoresRent };
    expect((await discover({ isMixed: true }, model)).map(pointOf)).toEqual(['buses', 'litter']);
    expect((await discover({ isMixed: true, granularity: 'FINE' }, model)).map(pointOf)).toContain('rent');
  });

  test('without a stance, takes no support from another sentence of the same comment', async () => {
    const comments = TEXTS.map((text, index) => (pointOf(text) === 'rent' ? -1 : index));
    expect((await discover({ isMixed: true, comments })).map(pointOf)).toEqual(['buses', 'litter']);
  });

  test('without a stance, proposes more than ten only where ten leave many comments unmatched', async () => {
    const subjects =
      'parking crime noise rent litter schools buses potholes jobs taxes trees dogs flooding broadband dentists graffiti toilets pubs smoking benches hospitals cycling wages heating';
    const texts = subjects.split(' ').flatMap((word) => [word, word]);
    const equalTexts: Scorer = {
      score: async ([side]) => [
        {
          argumentCount: side.arguments.length,
          keyPointCount: side.keyPoints.length,
          scores: Float64Array.from(
            side.arguments.flatMap((text) => side.keyPoints.map((other) => Number(text === other))),
          ),
        },
      ],
    };
    const model = { ...modelNamed('fast'), scorer: equalTexts };
    expect((await discover({ texts, isMixed: true }, model)).length).toBeGreaterThan(15);
    expect(await discover({ texts, isMixed: true, maxKeyPoints: 10 }, model)).toHaveLength(10);
    expect(await discover({ texts: texts.slice(0, 32), isMixed: true }, model)).toHaveLength(10);
  });

  test('without a stance, proposes both the praise of a thing and the complaint', async () => {
    const praise = ['The staff are friendly.', 'Very friendly staff.', 'The staff were lovely and helpful.'];
    const complaints = ['The staff are rude.', 'Very rude staff.', 'The staff were rude and unhelpful.'];
    const found = await discover({ texts: [...TEXTS, ...praise, ...complaints], isMixed: true });
    for (const texts of [praise, complaints]) expect(found.filter((text) => texts.includes(text))).toHaveLength(1);
  });

  test('without a stance, the matcher counts no clear complaint under praise of the same thing', async () => {
    const { scorer, selections, defaultPolicy } = modelNamed('fast');
    const [praise, complaints] = [
      ['Very friendly staff.', 'The staff were lovely and helpful.'],
      ['Very rude staff.', 'The staff were rude and unhelpful.'],
    ];
    const side = {
      topic: '',
      isMixed: true as const,
      arguments: [...praise, ...complaints, ...TEXTS],
      keyPoints: ['The staff are friendly.', 'Buses are late.'],
    };
    const [scores] = await scorer.score([side], { embeddings });
    const selected = selectPairs(scores, selections[defaultPolicy]);
    expect(side.arguments.filter((_, text) => selected[2 * text])).toEqual(praise);
  });

  test('without a stance, the matcher counts the paraphrases of a lone key point', async () => {
    const { scorer, selections, defaultPolicy } = modelNamed('fast');
    const texts = [TRAFFIC, LITTER, HOUSING].flat();
    const side = { topic: '', isMixed: true as const, arguments: texts, keyPoints: ['There is too much traffic'] };
    const selected = selectPairs((await scorer.score([side], { embeddings }))[0], selections[defaultPolicy]);
    expect(texts.filter((_, text) => selected[text])).toEqual(TRAFFIC);
  });

  test('represents a large side by a sample from all over it', () => {
    const sample = runAtOnce(drawSample(Array.from({ length: 100_000 }, (_, index) => `Comment ${index}`)));
    expect(new Set(sample).size).toBe(600);
    expect(new Set(sample.map((index) => Math.floor(index / 10_000))).size).toBe(10);
  });

  test('names a model that cannot do it', async () => {
    await expect(discover({}, modelNamed('tfidf'))).rejects.toThrow('"tfidf" has no sentence vectors');
  });
});

test('where it is certain which texts belong together, the expected grouping is the adjusted Rand index', () => {
  const matrix = (valueOf: (row: number, text: number) => number) =>
    Array.from({ length: 6 }, (_, row) => Float32Array.from({ length: 6 }, (_, text) => valueOf(row, text)));
  const smoothed = matrix((row, text) => (row < 3 === text < 3 ? 9 : -9));
  const pulls = matrix((row, text) => 1 - Math.abs(Math.floor(row / 2) - Math.floor(text / 2)) / 10);
  const similarities = {
    sampleSize: 6,
    background: 0,
    cosines: pulls,
    pulls,
    smoothed,
    clustered: smoothed,
    centralities: [],
  };
  const objective = runAtOnce(expectedGrouping(similarities, [1, 1, 1, 1, 1, 1], 0));
  const keyPoints = [0, 2, 4].map((row) => ({ row, source: row }));
  const gains = keyPoints.map((added, count) => runAtOnce(objective(keyPoints.slice(0, count)))(added));
  // scikit-learn's adjusted_rand_score([0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 2, 2])
  expect(gains[0] + gains[1] + gains[2]).toBeCloseTo(0.242424, 5);
});
