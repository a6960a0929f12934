import path from "node:path";
import { readUserFile } from "../../../util/files/user-files.js";
import { decodeText } from "../../../util/text/decode.js";
import { UserError } from "../../../util/user-error.js";
import { cellText } from "./cell-text.js";
import { splitRows, type Cell, type Row } from "./split-rows.js";
import { BYTE_ORDER_MARK, csvText } from "./write-sheet.js";

const MAX_SHEET_MEGABYTES = 10;
const MAX_TITLE_ROWS = 50;
const DELIMITERS = [",", ";", "\t", "|"];
/** How .xlsx, .ods and .numbers files start, and how old .xls files do. */
const WORKBOOK_SIGNATURES = ["504b0304", "d0cf11e0"];

export interface SheetRow {
  line: number;
  /** One for each heading, trimmed. */
  values: string[];
  cells: Cell[];
}

/** A file of delimited text, or one tab of a workbook as if it had been saved as CSV. */
export interface Sheet {
  /** For messages: the path, and the tab if there are several. */
  file: string;
  /** Its name, in a workbook that has several such tables. */
  tab?: string;
  /** What the name of a file with these bytes ends in. */
  extension: string;
  bytes: Uint8Array;
  text: string;
  delimiter: string;
  hasTitle: boolean;
  headings: string[];
  /** The rows under the headings, without blank ones. */
  rows: SheetRow[];
}

interface Header {
  delimiter: string;
  header: Row;
}

/** How to find the row of headings, below any title rows. */
export interface SheetKind {
  /** The row that scores highest, above 0, holds the headings. */
  scoreHeadings(values: string[]): number;
  /** The next step for a file in which no row does. */
  advice: string;
}

/** The tables in a file, as spreadsheets and platforms save them. A workbook's other tabs are named in `unread`. */
export async function readSheets(file: string, kind: SheetKind): Promise<{ sheets: Sheet[]; unread: string[] }> {
  const bytes = readUserFile(file, MAX_SHEET_MEGABYTES);
  if (!WORKBOOK_SIGNATURES.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) {
    return { sheets: [parseSheet(file, bytes, kind)], unread: [] };
  }
  const tabs = await (await import("./read-workbook.js")).readWorkbook(file, bytes);
  const sheets: Sheet[] = [];
  const unread: string[] = [];
  for (const { name, isHidden, table } of tabs) {
    const text = csvText(table);
    const found = isHidden ? undefined : findHeadings(text, kind, [","]);
    const label = tabs.length > 1 ? `${file}, tab "${name}"` : file;
    const source = { file: label, extension: ".csv", bytes: Buffer.from(BYTE_ORDER_MARK + text), text };
    if (found) sheets.push({ ...withRowNumbers(sheetOf(source, found)), tab: name });
    else unread.push(label);
  }
  if (sheets.length === 0) throw noHeadings(file, tabs.length === 0, kind);
  if (sheets.length === 1) delete sheets[0].tab;
  return { sheets, unread };
}

/** Reads delimited text, whatever its encoding and delimiter. */
export function parseSheet(file: string, bytes: Uint8Array, kind: SheetKind): Sheet {
  const text = decodeText(bytes);
  const declared = /^"?sep=([,;\t|])/i.exec(text)?.[1];
  const found = findHeadings(text, kind, declared ? [declared] : DELIMITERS);
  if (!found) throw noHeadings(file, text.trim() === "", kind);
  return sheetOf({ file, extension: path.extname(file).toLowerCase() || ".csv", bytes, text }, found);
}

function noHeadings(file: string, isEmpty: boolean, { advice }: SheetKind): UserError {
  return new UserError(`${file} ${isEmpty ? "is empty" : "has no row of headings that is known"}. ${advice}`);
}

/** A cell of several lines is still in one row of a workbook. */
function withRowNumbers(sheet: Sheet): Sheet {
  const numbers = new Map([...splitRows(sheet.text, sheet.delimiter)].map(({ line }, index) => [line, index + 1]));
  return { ...sheet, rows: sheet.rows.map((row) => ({ ...row, line: numbers.get(row.line)! })) };
}

function sheetOf(source: Pick<Sheet, "file" | "extension" | "bytes" | "text">, { delimiter, header }: Header): Sheet {
  const { file, text } = source;
  const headings = valuesOf(header);
  const body = [...splitRows(text, delimiter)].filter((row) => row.line > header.line && valuesOf(row).some(Boolean));
  checkShape(file, headings, body, delimiter);
  const rows = body
    .map(({ line, cells }) => ({ line, cells, values: headings.map((_, at) => cellText(cells[at]?.value ?? "")) }))
    .filter(({ values }) => values.some((value, column) => value !== headings[column]));
  return { ...source, delimiter, hasTitle: header.line > 1, headings, rows };
}

export function placeIn({ file }: { file: string }, { line }: { line: number }): string {
  return `${file}, line ${line}`;
}

function findHeadings(text: string, kind: SheetKind, delimiters: string[]): Header | undefined {
  const candidates = [];
  for (const delimiter of delimiters) {
    for (const header of splitRows(text, delimiter)) {
      if (header.line > MAX_TITLE_ROWS) break;
      const values = valuesOf(header);
      const score = kind.scoreHeadings(values);
      // A sheet of one column shows no delimiter, and its cells may hold any that it does not use.
      const width = values.length === 1 && text.includes(delimiter) ? 0 : values.filter(Boolean).length;
      if (score > 0) candidates.push({ delimiter, header, score, width });
    }
  }
  return candidates.sort((a, b) => b.score - a.score || b.width - a.width).at(0);
}

/** A stray quote or delimiter moves values under the wrong headings, which must not pass unnoticed. */
function checkShape(file: string, headings: string[], body: Row[], delimiter: string): void {
  const allEndInDelimiter = body.length > 1 && body.every(({ cells }) => cells.length === body[0].cells.length);
  for (const row of body) {
    const fail = (message: string): UserError => new UserError(`${placeIn({ file }, row)}: ${message}`);
    if (row.isCutShort) throw fail('A quote (") opens and never closes. Close it, or save the file again.');
    const extra = valuesOf(row).slice(headings.length);
    if (extra.some(Boolean) || (extra.length > 0 && !allEndInDelimiter)) {
      throw fail(
        `The row has ${row.cells.length} cells under ${headings.length} headings. ` +
          `Put quotes around a value that holds ${JSON.stringify(delimiter)}, or remove the extra cell.`,
      );
    }
  }
}

function valuesOf({ cells }: Row): string[] {
  return cells.map(({ value }) => cellText(value));
}
