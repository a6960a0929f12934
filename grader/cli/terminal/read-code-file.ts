import fs from "node:fs";
import { cannotRead } from "../../util/files/user-files.js";
import { decodeLines } from "../../util/text/decode.js";
import { UserError } from "../../util/user-error.js";

const MAX_SOURCE_BYTES = 1_000_000;
const NEXT_STEP = "Name one TypeScript or JavaScript file.";

/** The text of a file whose call graph is asked for. */
export function readCodeFile(file: string): string {
  if (!fs.existsSync(file)) throw new UserError(`There is no file ${file}. ${NEXT_STEP}`);
  const stats = fs.statSync(file);
  if (stats.isDirectory()) throw new UserError(`${file} is a folder. ${NEXT_STEP}`);
  if (!/\.[cm]?[jt]sx?$/i.test(file)) throw new UserError(`${file} is not source code. ${NEXT_STEP}`);
  if (stats.size > MAX_SOURCE_BYTES) {
    throw new UserError(`${file} is over 1 MB, too large to draw. Name a smaller file.`);
  }
  try {
    return decodeLines(fs.readFileSync(file));
  } catch (error) {
    throw cannotRead(file, error);
  }
}
