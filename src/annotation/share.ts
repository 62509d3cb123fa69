/**
 * A share from 0 to 1, taken as the decimal that was typed and not as the nearest binary fraction: 7 of 100 is exactly
 * 0.07, although 0.07 * 100 is 7.000000000000001.
 */
export class Share {
  private readonly numerator: bigint;
  private readonly denominator: bigint;
  private readonly roundedUp: number[] = [];
  private readonly roundedDown: number[] = [];

  constructor(share: number) {
    const [mantissa, exponent] = share.toExponential().split('e');
    const digits = mantissa.replace('.', '');
    this.numerator = BigInt(digits);
    this.denominator = 10n ** BigInt(digits.length - 1 - Number(exponent));
  }

  /** Whether count / total is at least the share. */
  isReachedBy(count: number, total: number): boolean {
    this.roundedUp[total] ??= Number((this.numerator * BigInt(total) + this.denominator - 1n) / this.denominator);
    return count >= this.roundedUp[total];
  }

  /** Whether count / total is above the share. */
  isExceededBy(count: number, total: number): boolean {
    this.roundedDown[total] ??= Number((this.numerator * BigInt(total)) / this.denominator);
    return count > this.roundedDown[total];
  }
}
