import { basename, dirname, join } from "pathe";

const ENDINGS = [
  ".ts",
  ".tsx",
  "",
  ".mts",
  ".cts",
  ".js",
  ".jsx",
  ".mjs",
  ".cjs",
  ".json",
  "/index.ts",
  "/index.tsx",
  "/index.js",
];

/** The file's name as it was before a platform or a browser made it unique, in lower case. */
export function originalName(filePath: string): string {
  return basename(filePath)
    .normalize()
    .toLowerCase()
    .replace(/(?<=\.tsx?)\.(txt|ts)$|(?<=\.js)\.(txt|js)$/, "")
    .replace(/(-\d+|-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}| ?\(\d+\)| - copy| copy( \d+)?)+(?=\.\w+$)/, "");
}

/**
 * The handed-in file that a relative import means. Beyond the exact path, it accepts what an upload does to files:
 * another letter case, a numbered name, flattened folders, and a required file that goes by another name.
 */
export function resolveImport(
  specifier: string,
  from: string,
  files: { path: string; role?: string; isProvided?: boolean }[],
): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const stem = join(dirname(from), specifier).replace(/\.[cm]?jsx?$/, "");
  const wanted = ENDINGS.map((ending) => stem + ending);
  const others = files.filter((file) => file.path !== from);
  const isBeside = (file: { path: string }): boolean => dirname(file.path) === dirname(from);
  const nameOf = (candidate: string): string => basename(candidate).toLowerCase();

  const ways: ((file: (typeof files)[number], candidate: string) => boolean)[] = [
    (file, candidate) => file.path === candidate,
    (file, candidate) => file.path.normalize().toLowerCase() === candidate.normalize().toLowerCase(),
    (file, candidate) => file.role?.toLowerCase() === nameOf(candidate),
    (file, candidate) => isBeside(file) && originalName(file.path) === nameOf(candidate),
    (file, candidate) => file.isProvided === true && nameOf(file.path) === nameOf(candidate),
  ];
  for (const matches of ways) {
    for (const candidate of wanted) {
      // Of several uploads of one file, the highest number is the latest.
      const found = others
        .filter((file) => matches(file, candidate))
        .sort((a, b) => byUploadOrder(a.path, b.path))
        .at(-1);
      if (found) return found.path;
    }
  }
  return undefined;
}

export function byUploadOrder(a: string, b: string): number {
  const uploadNumber = (filePath: string): number => Number(/(?:-|\()(\d+)\)?\.\w+$/.exec(filePath)?.[1] ?? 0);
  return uploadNumber(a) - uploadNumber(b) || (a < b ? 1 : -1);
}
