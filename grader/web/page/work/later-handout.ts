import type { Files } from "./files.js";

/** The student's files once a handout has mended the starter. As in `update`, what they have changed is kept. */
export function withNewStarter(own: Files, before: Files, after: Files): { files: Files; notices: string[] } {
  const files = { ...own };
  const notices = Object.entries(after).flatMap(([path, text]) => {
    if (text === before[path] || text === own[path]) return [];
    if (own[path] === undefined || own[path] === before[path]) {
      files[path] = text;
      return `This handout ${own[path] === undefined ? "added" : "updated"} ${path}.`;
    }
    files[`${path}.new.txt`] = text;
    return `Kept your ${path}. The handout's new version is beside it: ${path}.new.txt`;
  });
  return { files, notices };
}
