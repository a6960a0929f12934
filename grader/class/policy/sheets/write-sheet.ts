import Papa from "papaparse";
import { LOOKS_LIKE_A_FORMULA } from "./cell-text.js";

export type Table = (string | number | null | undefined)[][];

/** Without it, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = "\ufeff";

/** CSV in which text stays text. `readSheets` gives back what was written. */
export function csvText(table: Table): string {
  const text = Papa.unparse(table, {
    escapeFormulae: LOOKS_LIKE_A_FORMULA,
    // Some spreadsheets split on these too, and the piece after one could be a formula.
    quotes: (value) => typeof value === "string" && /[;\t|]/.test(value),
  });
  return `${text}\r\n`;
}
