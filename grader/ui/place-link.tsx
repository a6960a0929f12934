// `file:line`, as a link if the page shows that line.
import type { ReactNode } from "react";
import { placeOf } from "../model/checks/wording.js";
import type { SourceFile } from "../model/file-types.js";
import { lineAnchor } from "./findings.js";
import { MOST_LINES_LISTED } from "./listing.js";

interface Props {
  place: { file?: string; line?: number };
  /** The files that the page lists, in its order. */
  files: SourceFile[];
}

export function PlaceLink({ place, files }: Props): ReactNode {
  const { file, line } = place;
  if (file === undefined) return null;
  const index = files.findIndex(({ path }) => path === file);
  const isListed =
    index >= 0 &&
    line !== undefined &&
    line <= Math.min(MOST_LINES_LISTED, files[index].text.trimEnd().split("\n").length);
  return isListed ? (
    <a className="place" href={`#${lineAnchor(index, line)}`}>
      {placeOf(place)}
    </a>
  ) : (
    <span className="place">{placeOf(place)}</span>
  );
}
