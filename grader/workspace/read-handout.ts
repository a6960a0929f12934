import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { fingerprint, readTree, type FileTree } from "../util/files/file-tree.js";
import { UserError } from "../util/user-error.js";
import { parseHandout, type Handout } from "./handout.js";
import { HANDOUT_FILE } from "./layout.js";

/** Many times the size of a handout, so that a wrong file is refused before it fills the memory. */
const MAX_MEGABYTES = 200;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

export interface ReceivedHandout {
  handout: Handout;
  edition: FileTree;
}

/** Reads files by their paths in the workspace that a zip or folder holds. */
type Reader = (files: string[]) => FileTree;

/** Reads a handout from its zip or its folder, and makes sure that it is whole. */
export function readHandout(source: string): ReceivedHandout {
  if (!fs.existsSync(source)) {
    throw new UserError(
      `There is no file ${path.resolve(source)}.\n` +
        "Move the handout that you downloaded into this folder, or drag it into the terminal to get its path.\n" +
        "If your browser unzipped it, name the folder instead.",
    );
  }
  const read = fs.statSync(source).isDirectory() ? folderReader(source) : zipReader(source);
  const description = read([HANDOUT_FILE]).get(HANDOUT_FILE);
  if (description === undefined) throw notAHandout(source);
  const handout = parseHandout(description, `${HANDOUT_FILE} in ${source}`);
  const edition = read(Object.keys(handout.files));
  for (const [file, expected] of Object.entries(handout.files)) {
    const bytes = edition.get(file);
    if (bytes !== undefined && fingerprint(bytes) === expected) continue;
    throw new UserError(`${source} is damaged: ${file} is missing or changed. Download the handout again.`);
  }
  return { handout, edition };
}

function folderReader(folder: string): Reader {
  // Unzipping on Windows puts the handout's folder inside another of the same name.
  const candidates = [folder, ...fs.readdirSync(folder).map((name) => path.join(folder, name))];
  const roots = candidates.filter((each) => fs.existsSync(path.join(each, HANDOUT_FILE)));
  if (roots.length > 1 && roots[0] !== folder) {
    throw new UserError(`${folder} holds several handouts. Name one of them, such as ${roots[0]}.`);
  }
  return (files) => readTree(roots[0] ?? folder, files);
}

function zipReader(file: string): Reader {
  const tooLarge = new UserError(`${file} holds over ${MAX_MEGABYTES} MB, which no handout does. Check the name.`);
  if (fs.statSync(file).size > MAX_BYTES) throw tooLarge;
  const zip = fs.readFileSync(file);
  const unzip = (isWanted: (name: string) => boolean): FileTree => {
    let total = 0;
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
      isWanted(withSlashes(name)) && (total += originalSize) <= MAX_BYTES;
    let entries: [string, Uint8Array][];
    try {
      entries = Object.entries(unzipSync(zip, { filter }));
    } catch {
      throw new UserError(`${file} is not a zip, or its download was cut short. Download the handout again.`);
    }
    if (total > MAX_BYTES) throw tooLarge;
    return new Map(entries.map(([name, bytes]) => [withSlashes(name), bytes]));
  };
  const markers = [...unzip((name) => `/${name}`.endsWith(`/${HANDOUT_FILE}`)).keys()];
  if (markers.length === 0) throw notAHandout(file);
  const prefix = markers.sort((a, b) => a.length - b.length)[0].slice(0, -HANDOUT_FILE.length);
  return (files) => {
    const wanted = new Set(files.map((each) => prefix + each));
    return new Map([...unzip((name) => wanted.has(name))].map(([name, bytes]) => [name.slice(prefix.length), bytes]));
  };
}

/** Windows PowerShell writes backslashes into the zips that it makes. */
function withSlashes(name: string): string {
  return name.replaceAll("\\", "/");
}

function notAHandout(source: string): UserError {
  return new UserError(
    `${source} is not a handout: it has no ${HANDOUT_FILE}. Name the zip that your instructor gave out.`,
  );
}
