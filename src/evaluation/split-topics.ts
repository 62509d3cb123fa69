import { KpgraphError } from '../domain/errors.js';
import { SeededRandom } from '../domain/seeded-random.js';

/** Topic texts. */
export interface TopicSplit {
  train: string[];
  dev: string[];
  test: string[];
}

/** The paper's 4 and 7 of 28 topics. */
export const PAPER_SHARES = { dev: 1 / 7, test: 1 / 4 };
export const PAPER_FOLDS = 4;

/** The same topics and seed give the same split, in whatever order the topics come. A share above 0 gets a topic. */
export function splitTopics(topics: readonly string[], shares: typeof PAPER_SHARES, seed: number): TopicSplit {
  const [dev, test] = [shares.dev, shares.test].map((share) => topicsFor(share, topics.length));
  const shuffled = shuffle(topics, seed);
  return toSplit(shuffled.slice(0, test), shuffled.slice(test), dev);
}

/** Each topic is a test topic in exactly one fold. A fold's dev topics are test topics of the next. */
export function makeFolds(topics: readonly string[], count: number, devShare: number, seed: number): TopicSplit[] {
  if (topics.length < count) throw tooFew(count, topics.length);
  const shuffled = shuffle(topics, seed);
  return Array.from({ length: count }, (_, fold) => {
    const [start, end] = [fold, fold + 1].map((bound) => Math.floor((bound * topics.length) / count));
    return toSplit(
      shuffled.slice(start, end),
      [...shuffled.slice(end), ...shuffled.slice(0, start)],
      topicsFor(devShare, topics.length),
    );
  });
}

function toSplit(test: string[], others: string[], devCount: number): TopicSplit {
  if (others.length <= devCount) throw tooFew(test.length + devCount + 1, test.length + others.length);
  return { train: others.slice(devCount).sort(), dev: others.slice(0, devCount).sort(), test: test.sort() };
}

function shuffle(topics: readonly string[], seed: number): string[] {
  return new SeededRandom(seed).sample(topics.toSorted());
}

function topicsFor(share: number, total: number): number {
  return share === 0 ? 0 : Math.max(1, Math.round(share * total));
}

function tooFew(needed: number, found: number): KpgraphError {
  return new KpgraphError(
    'BAD_USER_INPUT',
    `This split needs at least ${needed} topics, but there ${found === 1 ? 'is' : 'are'} ${found}.`,
  );
}
