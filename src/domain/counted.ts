/** A count with its noun, for messages: "1 partner", "3,000 partners". */
export function counted(count: number, noun: string): string {
  // toLocaleString takes microseconds, and quality control words a reason for each of thousands of annotators.
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${noun}${count === 1 ? '' : 's'}`;
}
