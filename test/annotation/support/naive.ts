import type { Category, Exclusion, PairLabel } from '../../../src/domain/labels.js';
import type { Protocol } from '../../../src/domain/protocol.js';
import type { Row, Table } from './table.js';

// The method written the slow and obvious way, sharing no code with the product.

const range = (count: number) => [...Array(count).keys()];
const mean = (values: number[]) => (values.length > 0 ? values.reduce((a, b) => a + b) / values.length : null);
const rate = <T>(items: T[], holds: (item: T) => unknown) => mean(items.map((item) => (holds(item) ? 1 : 0)));
const excess = (count: number, total: number, share: number) => 100 * count - Math.round(100 * share) * total;

const sees = (row: Row, keyPoint: number) => row.offered?.includes(keyPoint) ?? true;
const isNone = (row: Row) => row.ticks.length === 0 && !row.tickedWithdrawn;
const isIllegal = (row: Row) => row.none && !isNone(row);
const isSound = (row: Row) => !row.mark && row.stance !== 'wrong' && !isIllegal(row);

export function naiveOverlap(table: Table, one: number, other: number) {
  const decisions: [boolean, boolean][] = [];
  let sharedJudgments = 0;
  for (const side of table.sides) {
    for (const rows of side.arguments) {
      const [a, b] = [one, other].map((annotator) => rows.find((row) => row.annotator === annotator && isSound(row)));
      if (!a || !b || a === b) continue;
      sharedJudgments++;
      for (const k of range(side.keyPointCount)) {
        if (sees(a, k) && sees(b, k)) decisions.push([a.ticks.includes(k), b.ticks.includes(k)]);
      }
    }
  }
  const [p, q] = [0, 1].map((who) => rate(decisions, (decision) => decision[who])!);
  const chance = p * q + (1 - p) * (1 - q);
  const kappa =
    new Set(decisions.flat()).size < 2 ? null : (rate(decisions, ([a, b]) => a === b)! - chance) / (1 - chance);
  return { sharedJudgments, sharedDecisions: decisions.length, kappa };
}

export function naiveQuality(table: Table, protocol: Protocol) {
  const rows = table.sides.flatMap((side) => side.arguments.flat().map((row) => ({ ...row, side })));
  const ordinary = (annotator: number) => rows.filter((row) => row.annotator === annotator && !row.mark);
  const answers = (annotator: number) =>
    table.annotators[annotator].blocked ? [] : ordinary(annotator).filter((row) => row.stance);
  const early = table.annotators.map(({ blocked }, annotator): Exclusion | null => {
    const errors = answers(annotator).filter((row) => row.stance === 'wrong').length;
    if (blocked) return 'ANNOTATOR_BLOCKED';
    return excess(errors, answers(annotator).length, protocol.maxStanceErrorRate) > 0 ? 'ANNOTATOR_STANCE' : null;
  });
  const arePartners = (one: number, other: number) => {
    const { sharedJudgments, kappa } = naiveOverlap(table, one, other);
    return !early[one] && !early[other] && sharedJudgments >= protocol.minSharedJudgments && kappa !== null;
  };
  const annotators = table.annotators.map((_, one) => {
    const partners = range(table.annotators.length).filter((other) => arePartners(one, other));
    const kappas = partners.map((other) => naiveOverlap(table, one, other).kappa!);
    const kappa = partners.length >= protocol.minPartners ? mean(kappas) : null;
    const isLow = kappa !== null && kappa < protocol.minAnnotatorKappa - 1e-10;
    const decisions = ordinary(one).flatMap((row) =>
      range(row.side.keyPointCount).flatMap((k) => (sees(row, k) ? row.ticks.includes(k) : [])),
    );
    return {
      judgments: rows.filter((row) => row.annotator === one).length,
      validJudgments: isLow || early[one] ? 0 : ordinary(one).filter(isSound).length,
      stanceAnswers: answers(one).length,
      stanceErrorRate: rate(answers(one), (row) => row.stance === 'wrong'),
      partners: partners.length,
      kappa: { value: kappa },
      exclusion: isLow ? ('ANNOTATOR_KAPPA' as const) : early[one],
      tickRate: rate(decisions, Boolean),
      noneRate: rate(ordinary(one), isNone),
      illegalChoiceRate: rate(ordinary(one), isIllegal),
    };
  });
  const exclusion = (row: Row): Exclusion | null =>
    row.mark ??
    annotators[row.annotator].exclusion ??
    (row.stance === 'wrong' ? 'WRONG_STANCE' : isIllegal(row) ? 'ILLEGAL_CHOICE' : null);
  const valid = (judgments: Row[]) => judgments.filter((row) => exclusion(row) === null);
  return { annotators, arePartners, exclusion, valid };
}

const ratings = (valid: Row[], k: number) => valid.filter((row) => sees(row, k)).map((row) => row.ticks.includes(k));

export function naiveLabels(table: Table, protocol: Protocol) {
  const { valid } = naiveQuality(table, protocol);
  return table.sides.map((side) => {
    const labeled = side.arguments.map(valid).map((rows): [PairLabel[], Category] => {
      const pairs = range(side.keyPointCount).map((k) => ratings(rows, k));
      const labels = pairs.map((pair) => {
        const votes = pair.filter(Boolean).length;
        if (pair.length < protocol.minJudgments) return 'UNDECIDED';
        if (excess(votes, pair.length, protocol.matchShare) >= 0) return 'MATCH';
        return excess(votes, pair.length, protocol.noMatchShare) <= 0 ? 'NO_MATCH' : 'UNDECIDED';
      });
      const matches = labels.filter((label) => label === 'MATCH').length;
      const isUnseen = (pairs.length > 0 ? pairs : [rows]).every(({ length }) => length < protocol.minJudgments);
      if (isUnseen) return [labels, 'UNLABELED'];
      if (matches > 0) return [labels, matches > 1 ? 'MULTIPLE' : 'SINGLE'];
      return [labels, excess(rows.filter(isNone).length, rows.length, protocol.matchShare) >= 0 ? 'NONE' : 'AMBIGUOUS'];
    });
    return { pairs: labeled.flatMap(([labels]) => labels), categories: labeled.map(([, category]) => category) };
  });
}

const orderedPairs = <T>(items: T[]) => items.flatMap((a, i) => items.flatMap((b, j) => (i === j ? [] : [[a, b]])));

export function naiveAgreement(table: Table, protocol: Protocol, sides: number[], keyPoint?: number) {
  const { valid, annotators } = naiveQuality(table, protocol);
  const scope = sides.map((side) => table.sides[side]);
  const byArgument = scope.flatMap((side) =>
    side.arguments.map((rows) =>
      (keyPoint === undefined ? range(side.keyPointCount) : [keyPoint])
        .map((k) => ratings(valid(rows), k))
        .filter((item) => item.length >= protocol.minJudgments),
    ),
  );
  const items = byArgument.flat();
  const pairable = items.filter((item) => item.length > 1);
  const agreeing = (item: boolean[]) => rate(orderedPairs(item), ([a, b]) => a === b)!;
  const observed = mean(pairable.map(agreeing));
  const p = mean(items.map((item) => rate(item, Boolean)!))!;
  const beyond = (chance: number) => (observed === null || p % 1 === 0 ? null : (observed - chance) / (1 - chance));
  const [n, ticks] = [pairable.flat().length, pairable.flat().filter(Boolean).length];
  const disagreement = mean(pairable.flatMap((item) => item.map(() => 1 - agreeing(item))))!;
  const rows = scope
    .flatMap((side) => side.arguments.flat())
    .filter((row) => keyPoint === undefined || sees(row, keyPoint));
  const workers = [...new Set(valid(rows).map((row) => row.annotator))];
  const answers = rows.filter((row) => row.stance && !row.mark && !table.annotators[row.annotator].blocked);
  return {
    pairs: items.length,
    arguments: byArgument.filter((own) => own.length > 0).length,
    decisions: items.flat().length,
    ticks: items.flat().filter(Boolean).length,
    annotators: workers.length,
    stanceAnswers: answers.length,
    observed: { value: observed },
    fleissKappa: { value: beyond(p * p + (1 - p) * (1 - p)) },
    gwetAc1: { value: beyond(2 * p * (1 - p)) },
    krippendorffAlpha: {
      value: ticks === 0 || ticks === n ? null : 1 - (disagreement * n * (n - 1)) / (2 * ticks * (n - ticks)),
    },
    meanAnnotatorKappa: { value: mean(workers.flatMap((worker) => annotators[worker].kappa.value ?? [])) },
    stanceAccuracy: { value: rate(answers, (row) => row.stance === 'right') },
  };
}

export function naiveConfusions(table: Table, protocol: Protocol, side: number) {
  const { valid } = naiveQuality(table, protocol);
  const judged = table.sides[side].arguments.map(valid).filter((rows) => rows.length >= protocol.minJudgments);
  return orderedPairs(range(table.sides[side].keyPointCount))
    .filter(([first, second]) => first < second)
    .map(([first, second]) => {
      const swapped = judged.map((rows) => {
        const seeing = rows.filter((row) => sees(row, first) && sees(row, second));
        const choosing = seeing.filter((row) => row.ticks.includes(first) !== row.ticks.includes(second));
        return orderedPairs(choosing).map(([a, b]) => a.ticks.includes(first) !== b.ticks.includes(first));
      });
      const [comparisons, swaps] = [swapped.flat().length / 2, swapped.flat().filter(Boolean).length / 2];
      const argumentCount = swapped.filter((own) => own.includes(true)).length;
      return { first, second, comparisons, swaps, rate: swaps / comparisons, arguments: argumentCount };
    })
    .filter(({ swaps }) => swaps > 0)
    .sort((a, b) => b.swaps - a.swaps);
}
