/** The form in which texts are compared when letter case and spacing do not matter. */
export function foldText(text: string): string {
  return tidyText(text).toLowerCase();
}

/** The form in which texts are compared when only spacing, line ends and Unicode composition may differ. */
export function tidyText(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}
