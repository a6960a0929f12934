// The term's own folder: its table, its page and each student's page.
import fs from "node:fs";
import path from "node:path";
import { digestOf } from "../../util/files/digest.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import { UserError } from "../../util/user-error.js";
import { TERM_FORMAT_VERSION, type Term } from "../gradebook/term.js";
import { BYTE_ORDER_MARK, csvText, type Table } from "../policy/sheets/write-sheet.js";
import { TERM_MARKER } from "../record/folder-layout.js";
import { digestOfBuild } from "../store/cache-key.js";
import { stateOfFiles } from "./term-stamp.js";

const TERM_TABLE = "term.csv";
const OWN_NAMES = [TERM_TABLE, "term.html", "students"];

export function checkTermFolder(folder: string): void {
  if (!fs.existsSync(folder) || fs.existsSync(path.join(folder, TERM_MARKER))) return;
  const inTheWay = fs.statSync(folder).isDirectory() ? OWN_NAMES.map((name) => path.join(folder, name)) : [folder];
  const found = inTheWay.find((place) => fs.existsSync(place));
  if (found) throw new UserError(`The term's files would overwrite ${found}. Move it, or give --out another folder.`);
}

export async function writeTerm(folder: string, term: Term, table: Table): Promise<void> {
  const marker = path.join(folder, TERM_MARKER);
  const madeFrom = digestOf([JSON.stringify([term, table]), digestOfBuild()]);
  const markerText = (): string => {
    const files = stateOfFiles(OWN_NAMES.map((name) => path.join(folder, name)));
    return `${JSON.stringify({ formatVersion: TERM_FORMAT_VERSION, madeFrom, files })}\n`;
  };
  if (fs.existsSync(marker) && fs.readFileSync(marker, "utf8") === markerText()) return;

  writeIfChanged(marker, `${JSON.stringify({ formatVersion: TERM_FORMAT_VERSION })}\n`);
  writeIfChanged(path.join(folder, TERM_TABLE), BYTE_ORDER_MARK + csvText(table));
  (await import("../reports/pages/write-term-pages.js")).writeTermPages(folder, term);
  writeIfChanged(marker, markerText());
}
