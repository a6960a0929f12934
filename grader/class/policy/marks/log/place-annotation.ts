import type { SourceFile } from "../../../../model/file-types.js";
import type { DraftOf } from "./actions.js";

export interface Place {
  file?: string;
  line?: number;
}

/** Where an annotation made on earlier work belongs now: on the one line that reads as its own did, or on none. */
export function placeInChangedWork({ file, line, code }: DraftOf<"annotate">, files: SourceFile[]): Place {
  if (code === undefined || code.trim() === "") return {};
  const alike = files.flatMap(({ path, text }) =>
    text.split("\n").flatMap((each, index) => (each.trim() === code.trim() ? [{ file: path, line: index + 1 }] : [])),
  );
  return alike.length === 1 ? alike[0] : (alike.find((place) => place.file === file && place.line === line) ?? {});
}
