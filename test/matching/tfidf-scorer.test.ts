import { expect, test } from '@jest/globals';
import { countTerms } from '../../src/matching/scorers/count-terms.js';
import { tfidfScorer } from '../../src/matching/scorers/tfidf-scorer.js';

test("agrees with scikit-learn's TfidfVectorizer, whatever other sides are scored with it", async () => {
  const side = {
    topic: 'We should build bike lanes',
    arguments: [
      'Bike lanes make cycling safer, much safer.',
      'Shops lose parking when bike lanes are built',
      'Shops lose parking when bike lanes are built',
      'Die Straße gehört ALLEN, café owners say in 2024',
      'I a ?',
    ],
    keyPoints: ['Bike lanes are safer', 'Shops lose parking', 'CAFÉ owners on the Straße'],
  };
  // From scikit-learn 1.9.1 with its defaults, fitted on the arguments and key points.
  const expected = [
    [0.602914173733, 0, 0],
    [0.449197749758, 0.603997484659, 0],
    [0.449197749758, 0.603997484659, 0],
    [0, 0, 0.365163896345],
    [0, 0, 0],
  ];
  const others = [
    { ...side, keyPoints: ['bike'] },
    { ...side, keyPoints: [] },
  ];
  const [, empty, { scores }] = await tfidfScorer.score([...others, side], { embeddings: null });
  expect([...scores]).toEqual(expected.flat().map((score) => expect.closeTo(score, 11)));
  expect(empty).toEqual({ argumentCount: 5, keyPointCount: 0, scores: new Float64Array() });
});

test.each([
  ['Cafe\u0301 CAFÉ', { café: 2 }],
  ['साइकिल लेन', { साइकिल: 1, लेन: 1 }],
  ['自行车bus道', { 自行: 1, 行车: 1, bus: 1, 道: 1 }],
  ['❤️❤️ 🚲', {}],
])('finds the terms of %s', (text, terms) => {
  expect(Object.fromEntries(countTerms(text))).toEqual(terms);
});

test('lets other work run while it scores a large side', async () => {
  let ranMeanwhile = false;
  setImmediate(() => (ranMeanwhile = true));
  const args = Array.from({ length: 20_000 }, (_, index) => `Route ${index} needs more buses at night`);
  await tfidfScorer.score([{ topic: 'Buses', arguments: args, keyPoints: ['More buses'] }], { embeddings: null });
  expect(ranMeanwhile).toBe(true);
});
