import type { Statistic } from '../../domain/labels.js';
import { statistic, undefinedBecause } from '../statistic.js';

/**
 * Cohen's kappa (Cohen 1960) from a square table: `table[i][j]` items were put in category i by one rater and in j by
 * the other. Kappa = (observed - chance) / (1 - chance), where chance sums the products of the raters' own shares.
 * Undefined without items, and when both raters use one and the same category throughout.
 */
export function cohenKappa(table: readonly (readonly number[])[]): Statistic {
  let items = 0;
  let agreements = 0;
  let marginProducts = 0;
  for (let category = 0; category < table.length; category++) {
    let row = 0;
    let column = 0;
    for (let other = 0; other < table.length; other++) {
      row += table[category][other];
      column += table[other][category];
    }
    items += row;
    agreements += table[category][category];
    marginProducts += row * column;
  }
  return describeKappa(kappaOfSums(items, agreements, marginProducts), items);
}

/** NaN where it is undefined. `marginProducts` sums, over the categories, the products of the two raters' totals. */
export function kappaOfSums(items: number, agreements: number, marginProducts: number): number {
  return (items * agreements - marginProducts) / (items * items - marginProducts);
}

export function describeKappa(kappa: number, items: number): Statistic {
  if (!Number.isNaN(kappa)) return statistic(kappa);
  return undefinedBecause(
    items === 0
      ? 'The two annotators never decided on the same pair.'
      : 'Both annotators gave one and the same answer throughout, so chance explains everything.',
  );
}
