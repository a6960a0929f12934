import { pathToFileURL } from "node:url";

/** What to append to compiled code so that a debugger's breakpoints in `sourceFile`, a full path, bind to it. */
export function sourceMapComment(map: string, sourceFile: string): string {
  const withFullPath = JSON.stringify({ ...JSON.parse(map), sources: [pathToFileURL(sourceFile).href] });
  return `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(withFullPath).toString("base64")}`;
}
