const SERIES_FROM = 12;

/** The derivative of log Gamma for x > 0, to about 1e-14: psi(x) = psi(x + 1) - 1 / x, then the asymptotic series. */
export function digamma(x: number): number {
  let shift = 0;
  for (; x < SERIES_FROM; x++) shift += 1 / x;
  const s = 1 / (x * x);
  return Math.log(x) - 0.5 / x - s * (1 / 12 - s * (1 / 120 - s * (1 / 252 - s * (1 / 240 - s / 132)))) - shift;
}
