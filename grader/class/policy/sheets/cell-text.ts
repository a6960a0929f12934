/** Text that a spreadsheet would run as a formula, even after it has dropped the apostrophes in front. */
export const LOOKS_LIKE_A_FORMULA = /^'*\s*[=+\-@]/;

/** What a cell says, without the marks that keep it text in a spreadsheet: `'=1+1`, `'007` and `="007"`. */
export function cellText(value: string): string {
  const text = value
    .replace(/[\u200b\ufeff]/g, "")
    .trim()
    .normalize("NFC");
  const isGuarded = text.startsWith("'") && (LOOKS_LIKE_A_FORMULA.test(text) || /^'\d+$/.test(text));
  return isGuarded ? text.slice(1) : (/^="([^"]*)"$/.exec(text)?.[1] ?? text);
}

/** Makes "Student ID", "student_id" and "StudentID" the same heading. */
export function headingKey(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * Reads a number with a decimal point or a decimal comma. "1,250" may also be a thousand and more, so it is read only
 * when `most` rules that out. Whatever else is unclear gives undefined.
 */
export function cellNumber(text: string, most = Infinity): number | undefined {
  const narrow = text.replace(/[\uff0b-\uff19]/g, (wide) => wide.normalize("NFKC"));
  const plain = narrow.replace(/^\+/, "").replace("\u2212", "-");
  if (/^\d([.,]\d+)?e[+-]\d\d?$/i.test(plain)) return Number(plain.replace(",", "."));
  if (/^\d{1,3}(,\d{3})+\.\d+$/.test(plain)) return Number(plain.replaceAll(",", ""));
  if (/^\d{1,3}(\.\d{3})+,\d+$/.test(plain)) return Number(plain.replaceAll(".", "").replace(",", "."));
  if (!/^-?(\d+([.,]\d*)?|[.,]\d+)$/.test(plain)) return undefined;
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(plain) && Number(plain.replace(/[.,]/, "")) <= most) return undefined;
  return Number(plain.replace(",", "."));
}

/** A long id that a spreadsheet has rounded, such as 1.23457E+11. Its digits are gone. */
export function isRoundedId(text: string): boolean {
  return /^\d([.,]\d+)?E\+\d+$/i.test(text);
}
