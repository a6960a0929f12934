import { z } from "zod";
import { parseJson, staysInside, type FileTree } from "../util/files/file-tree.js";
import { EDITION_FOLDER, LAUNCHER, publicFolderOf, ROOT_FILES_FILE } from "./layout.js";
import { GIVEN_FILES, SHIM_FILE } from "../student/given-files.js";

const SHIM = `// Makes "node ${EDITION_FOLDER}" work in this folder too. It is not part of your program.
import("../${EDITION_FOLDER}/${LAUNCHER}");
`;

const rootFilesSchema = z.record(z.string().refine(staysInside), z.string());

/** Every file outside the edition, as it was handed out. The edition holds what it takes to make them again. */
export function originalsFrom(edition: FileTree, ids: string[]): FileTree {
  const stored = edition.get(ROOT_FILES_FILE);
  const rootFiles = rootFilesSchema.safeParse(stored && parseJson(stored)).data ?? {};
  const originals: FileTree = new Map(Object.entries(rootFiles).map(([file, text]) => [file, Buffer.from(text)]));
  for (const id of ids) {
    originals.set(`${id}/${SHIM_FILE}`, Buffer.from(SHIM));
    const prefix = `${publicFolderOf(id)}/`;
    for (const [file, bytes] of edition) {
      const name = file.slice(prefix.length);
      if (!file.startsWith(prefix) || name === "assignment.yaml" || name.startsWith("tests/")) continue;
      originals.set(`${id}/${name.replace(/^starter\//, "")}`, bytes);
    }
  }
  return originals;
}

/** Whether students write in this file, as they do not in a spec or a setting. */
export function isStarterFile(file: string, ids: string[]): boolean {
  const [folder, ...rest] = file.split("/");
  return ids.includes(folder) && !GIVEN_FILES.includes(rest.join("/"));
}
