/** A count with its noun, for messages: "1 partner", "3,000 partners". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
