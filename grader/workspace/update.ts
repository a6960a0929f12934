import path from "node:path";
import {
  fingerprint,
  isSame,
  jsonBytes,
  keepBeside,
  readIfThere,
  readTree,
  writeWhole,
} from "../util/files/file-tree.js";
import { remove } from "../util/files/remove.js";
import { UserError } from "../util/user-error.js";
import { combineHandouts } from "./combine-handouts.js";
import type { Handout } from "./handout.js";
import { EDITION_FOLDER, HANDOUT_FILE, publicFolderOf } from "./layout.js";
import { pathToType, type Workspace } from "./locate.js";
import { isStarterFile, originalsFrom } from "./originals.js";
import { readHandout, type ReceivedHandout } from "./read-handout.js";

const LOCKFILE = "package-lock.json";

/** Takes in a handout, and returns what changed. No file that the student has changed is replaced. */
export function update({ root, handout }: Workspace, source: string): string[] {
  const before = { handout, edition: readTree(root, Object.keys(handout.files)) };
  const received = readHandout(source);
  const after = combineHandouts(before, received);
  if (after === undefined) {
    throw new UserError(
      `${source} was made on ${dateOf(received.handout)}, and is older than your workspace (${dateOf(handout)}).\n` +
        "Nothing changed. Download the latest handout.",
    );
  }
  const added = after.handout.assignments.filter((id) => !handout.assignments.includes(id));

  // The edition goes last, and its description last of all, so that an interrupted update can simply be run again.
  const changes = [...updateOwnFiles(root, before, after, added), ...replaceEdition(root, before, after)];
  writeWhole(path.join(root, HANDOUT_FILE), jsonBytes(after.handout));

  const report = [
    ...added.map((id) => `New assignment: ${id}.`),
    ...describeChanges(handout, after.handout),
    ...changes,
  ];
  if (report.length === 0) return ["You already have everything in this handout. Nothing changed."];
  const manifest = `${EDITION_FOLDER}/package.json`;
  const needsInstall = handout.files[manifest] !== after.handout.files[manifest];
  return [
    ...report,
    "",
    "Your work is as you left it. If the watch screen is open, quit it.",
    `Next: ${needsInstall ? "npm install, then " : ""}npm start`,
  ];
}

function updateOwnFiles(root: string, before: ReceivedHandout, after: ReceivedHandout, added: string[]): string[] {
  const ids = after.handout.assignments;
  const intact = [...before.edition].filter(([file, bytes]) => fingerprint(bytes) === before.handout.files[file]);
  const earlier = originalsFrom(new Map(intact), before.handout.assignments);
  return [...originalsFrom(after.edition, ids)].flatMap(([name, original]) => {
    const file = path.join(root, name);
    const present = readIfThere(file);
    if (present === undefined) {
      // The student may have renamed it, and a fresh starter under the right name would be graded in its place.
      if (earlier.has(name) && isStarterFile(name, ids)) return [];
      writeWhole(file, original);
      return added.includes(name.split("/")[0]) ? [] : [`Added ${pathToType(file)}.`];
    }
    if (isSame(present, original) || isSame(earlier.get(name), original)) return [];
    // npm rewrites the lockfile by itself, so a difference there is not the student's work.
    if (isSame(present, earlier.get(name)) || name === LOCKFILE) {
      writeWhole(file, original);
      return [`Updated ${pathToType(file)}.`];
    }
    const copy = keepBeside(file, "new", original);
    return [`Kept your ${pathToType(file)}. The handout's new version is beside it: ${pathToType(copy)}`];
  });
}

function replaceEdition(root: string, before: ReceivedHandout, after: ReceivedHandout): string[] {
  const changes: string[] = [];
  let repaired = 0;
  for (const name of new Set([...after.edition.keys(), ...before.edition.keys()])) {
    const file = path.join(root, name);
    const [present, wanted] = [readIfThere(file), after.edition.get(name)];
    if (isSame(present, wanted)) continue;
    if (before.handout.files[name] === after.handout.files[name]) repaired++;
    // A student may have edited the edition's copy of a starter by mistake, so a changed file is kept.
    if (present !== undefined && fingerprint(present) !== before.handout.files[name]) {
      const copy = keepBeside(file, "mine", present);
      changes.push(`You had changed ${pathToType(file)}, which is rollcall's. Your version is now ${pathToType(copy)}`);
    }
    if (wanted === undefined) remove(file);
    else writeWhole(file, wanted);
  }
  return repaired > 0 ? [...changes, `Repaired the ${EDITION_FOLDER} folder.`] : changes;
}

function describeChanges(before: Handout, after: Handout): string[] {
  const names = Object.keys({ ...before.files, ...after.files });
  const changed = names.filter((name) => before.files[name] !== after.files[name]);
  const isChanged = (prefix: string): boolean => changed.some((name) => name.startsWith(prefix));
  const mended = before.assignments.flatMap((id) => {
    const lines: string[] = [];
    if (["tests/", "assignment.yaml"].some((name) => isChanged(`${publicFolderOf(id)}/${name}`))) {
      lines.push(`The checks of ${id} changed. Check your work again.`);
    }
    if (JSON.stringify(before.terms[id]) !== JSON.stringify(after.terms[id])) {
      lines.push([`The course's rules for ${id} changed.`, ...(after.terms[id]?.notices ?? [])].join(" "));
    }
    return lines;
  });
  return isChanged(`${EDITION_FOLDER}/dist/`) ? [...mended, "Updated rollcall itself."] : mended;
}

function dateOf({ madeAt }: Handout): string {
  return new Date(madeAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}
