import { isAbsolute, join, relative } from "pathe";

/** A file's text, or the names in a folder. */
export type Entry = string | string[];

/** What a path names among these files. They lie in the current folder, which also goes by each name in `homes`. */
export function lookUp(files: Record<string, string>, homes: string[], path: string): Entry | undefined {
  const names = isAbsolute(path) ? homes.map((home) => relative(home, path)) : [join(path)];
  for (const name of names) {
    if (Object.hasOwn(files, name)) return files[name];
    const folder = ["", ".", "./"].includes(name) ? "" : `${name.replace(/\/$/, "")}/`;
    const inside = Object.keys(files).filter((file) => file.startsWith(folder));
    if (inside.length > 0 || folder === "")
      return [...new Set(inside.map((file) => file.slice(folder.length).split("/")[0]))].sort();
  }
  return undefined;
}
