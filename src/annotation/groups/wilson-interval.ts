/** The normal quantile for a two-sided 95% interval. */
const Z = 1.959963984540054;

/** Wilson's score interval (1927) of a share among `size` answers. It stays within 0 and 1, and is not empty at either. */
export function wilsonInterval(share: number, size: number): { lower: number; upper: number } {
  const pull = (Z * Z) / size;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = (Z * Math.sqrt((share * (1 - share) + pull / 4) / size)) / (1 + pull);
  return { lower: share === 0 ? 0 : centre - reach, upper: share === 1 ? 1 : centre + reach };
}
