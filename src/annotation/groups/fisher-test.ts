export interface Sample {
  hits: number;
  size: number;
}

/** Tables whose probabilities differ by less than this are equally likely, as in R and SciPy. */
const TIE = 1 + 1e-7;

/** Fisher's exact two-sided test that two samples have the same share: the chance of a table no likelier than theirs. */
export function fisherTest(one: Sample, other: Sample): number {
  const hits = one.hits + other.hits;
  const [least, most] = [Math.max(0, hits - other.size), Math.min(hits, one.size)];
  const mode = Math.floor(((hits + 1) * (one.size + 1)) / (one.size + other.size + 2));
  // Hypergeometric probabilities relative to the mode's, so that none overflows.
  const step = (from: number): number =>
    ((hits - from) * (one.size - from)) / ((from + 1) * (other.size - hits + from + 1));
  const weights = new Float64Array(most - least + 1);
  weights[mode - least] = 1;
  for (let at = mode; at < most; at++) weights[at + 1 - least] = weights[at - least] * step(at);
  for (let at = mode; at > least; at--) weights[at - 1 - least] = weights[at - least] / step(at - 1);

  const observed = weights[one.hits - least] * TIE;
  let [total, asUnlikely] = [0, 0];
  for (const weight of weights) {
    total += weight;
    if (weight <= observed) asUnlikely += weight;
  }
  return asUnlikely / total;
}
