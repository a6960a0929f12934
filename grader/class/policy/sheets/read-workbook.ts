// An .xlsx file, as the tables that its tabs show.
import { unzipSync } from "fflate";
import { readXlsx, type Cell, type CellValue, type Sheet as Worksheet } from "hucre/xlsx";
import { messageOf, UserError } from "../../../util/user-error.js";
import type { Table } from "./write-sheet.js";

export interface Tab {
  name: string;
  isHidden: boolean;
  table: Table;
}

const MAX_UNPACKED_MEGABYTES = 20;
const MOST_COMPRESSION = 1032;
const MAX_CELLS = 1_000_000;
/** A spreadsheet keeps this many digits of a number. */
const DIGITS = 15;

/** The tabs that hold anything. */
export async function readWorkbook(file: string, bytes: Uint8Array): Promise<Tab[]> {
  try {
    if (unpackedSize(bytes) > MAX_UNPACKED_MEGABYTES * 2 ** 20) {
      throw new Error(`it unpacks to over ${MAX_UNPACKED_MEGABYTES} MB`);
    }
    const { sheets } = await readXlsx(bytes, { readStyles: true });
    return sheets
      .map((sheet) => ({
        name: sheet.name,
        isHidden: Boolean(sheet.hidden || sheet.veryHidden),
        table: tableOf(sheet),
      }))
      .filter(({ table }) => table.length > 0);
  } catch (error) {
    throw new UserError(
      `${file} is a workbook that cannot be read (${messageOf(error)}). Open it, save the table as .xlsx with no ` +
        'password or as "CSV UTF-8", and use that file in its place.',
    );
  }
}

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize, size: packedSize }) {
      // The reader stops at the size that a part states. One that states none counts as the most that it could be.
      size += originalSize || packedSize * MOST_COMPRESSION;
      return false;
    },
  });
  return size;
}

function tableOf({ rows, cells, merges = [] }: Worksheet): Table {
  const isFilled = (value: CellValue): boolean => value !== null && value !== "";
  const used = rows.slice(0, rows.findLastIndex((row) => row.some(isFilled)) + 1);
  if (used.length * (used.at(0)?.length ?? 0) > MAX_CELLS) throw new Error("a tab has over a million cells");
  const table = used.map((row, down) => row.map((value, across) => shown(value, cells?.get(`${down},${across}`))));
  // One cell beside several rows, such as a group's mark, is meant for each of them.
  for (const { startRow, endRow, startCol } of merges) {
    for (const row of table.slice(startRow + 1, endRow + 1)) row[startCol] = table[startRow][startCol];
  }
  return table;
}

/** What is not a plain number must not pass for one: 85% is kept as 0.85, a date as a count of days, and a formula may lack its result. */
function shown(value: CellValue, { formula, style }: Partial<Cell> = {}): Table[number][number] {
  if (value === null) return formula === undefined ? "" : `=${formula}`;
  if (value instanceof Date) {
    // A count of days is not exact to the second.
    const [date, time] = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
    return time === "00:00:00" && !/h/i.test(style?.numFmt ?? "") ? date : `${date} ${time}`;
  }
  if (typeof value !== "number") return String(value);
  const rounded = (number: number): number => Number(number.toPrecision(DIGITS));
  const format = style?.numFmt?.replace(/"[^"]*"|\\./g, "") ?? "";
  if (format.includes("%")) return `${rounded(value * 100)}%`;
  if (value >= 10 ** DIGITS) return value.toExponential(5).toUpperCase();
  return /^00+$/.test(format) && Number.isInteger(value) ? String(value).padStart(format.length, "0") : rounded(value);
}
