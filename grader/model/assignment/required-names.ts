import type { Assignment, RequiredFile } from "./schema.js";

/** One entry of a file's `declares`, such as `main`, `Shape.area`, `Shape.colour|color` or `bonus?`. */
export interface Declaration {
  /** The name that suites use. */
  name: string;
  /** Every accepted spelling, `name` first. */
  spellings: string[];
  isOptional: boolean;
}

export function declarationOf(entry: string): Declaration {
  const [name, ...others] = entry.replace(/\?$/, "").split("|");
  const owner = name.slice(0, name.indexOf(".") + 1);
  return { name, spellings: [name, ...others.map((other) => owner + other)], isOptional: entry.endsWith("?") };
}

/** Every name, in every spelling, that the assignment asks this file to declare. */
export function requiredNames({ declares }: Pick<RequiredFile, "declares">): string[] {
  return declares.flatMap((entry) => declarationOf(entry).spellings);
}

/** The files that are handed in for a part, or for the whole assignment. */
export function filesOfPart({ files }: Assignment, part: string | undefined): RequiredFile[] {
  return files.filter((file) => part === undefined || file.part === undefined || file.part === part);
}

/** Without a part, every criterion is in. */
export function isInPart({ criteria }: Assignment, criterionId: string, part: string | undefined): boolean {
  return part === undefined || criteria.some((criterion) => criterion.id === criterionId && criterion.part === part);
}
