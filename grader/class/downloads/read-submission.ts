import path from "node:path";
import type { SubmittedFile } from "../../model/file-types.js";
import { UserError } from "../../util/user-error.js";
import { collectFiles } from "./collect-files.js";
import { openPath } from "./disk.js";
import type { Contents } from "../record/hand-in.js";
import { isArchive, renamed, textOf, type FileItem, type Item } from "./item.js";
import { MAX_FILES } from "./limits.js";
import { isScript, moduleName, relativeImports } from "./relative-imports.js";

/** The files of the one submission at a path: a file, a folder or a zip. */
export async function readSubmission(given: string): Promise<SubmittedFile[]> {
  const { files, notes, refusal } = await readContents(given);
  if (refusal !== undefined) throw new UserError(`${given}: ${refusal}`);
  if (files.length === 0 && notes.length > 0) throw new UserError(notes.join("\n"));
  return files;
}

export async function readContents(given: string): Promise<Contents> {
  const item = openPath(given);
  return collectFiles(item.kind === "file" && !isArchive(item) ? withImports(item, path.dirname(given)) : [item]);
}

/** Someone who names a program's main file means the program. Nothing above the file's own folder is read. */
function withImports(first: FileItem, folder: string): Item[] {
  const found = new Map<string, Item>([[first.name, first]]);
  for (const [name, item] of found) {
    if (item.kind !== "file" || !isScript(name) || found.size > MAX_FILES) continue;
    for (const imported of relativeImports(textOf(item))) {
      const steps = path.posix.join(path.posix.dirname(name), imported).split("/");
      for (const helper of filesNamed(openPath(folder), steps, "")) {
        if (!found.has(helper.name)) found.set(helper.name, helper);
      }
    }
  }
  return [...found.values()];
}

function filesNamed(folder: Item, [step, ...rest]: string[], prefix: string): Item[] {
  if (folder.kind !== "folder") return [];
  return folder.children().flatMap((child) => {
    if (child.kind === "folder" && child.name.toLowerCase() === step) {
      return filesNamed(child, rest.length > 0 ? rest : ["index"], `${prefix}${child.name}/`);
    }
    const isWanted = rest.length === 0 && isScript(child.name) && moduleName(child.name) === step;
    return isWanted ? [renamed(child, prefix + child.name)] : [];
  });
}
