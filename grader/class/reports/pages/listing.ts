import type { SourceFile } from "../../../model/file-types.js";
import { counted } from "../../../util/text/counted.js";
import { highlightedLines } from "./highlight.js";
import { markup, type Content, type Markup } from "./markup.js";

export interface LineHighlight {
  /** For links to the line. */
  id?: string;
  /** Shown under the line. */
  remarks?: Content;
}

export const MOST_LINES_LISTED = 3000;

/** A file with its lines numbered, and some of them highlighted. */
export function listing(file: SourceFile, highlights: Map<number, LineHighlight>): Markup {
  const lines = highlightedLines(file);
  const items = lines.slice(0, MOST_LINES_LISTED).map((code, index) => {
    const highlight = highlights.get(index + 1);
    return highlight
      ? markup`<li class="marked"${highlight.id !== undefined && markup` id="${highlight.id}"`}><mark>${code}</mark>${highlight.remarks}</li>`
      : markup`<li>${code}</li>`;
  });
  const leftOut = lines.length - items.length;
  return markup`<figure class="listing">
    <figcaption><bdi>${file.path}</bdi></figcaption>
    <ol translate="no">${items}</ol>
    ${leftOut > 0 && markup`<p class="quiet">… and ${counted(leftOut, "more line")}.</p>`}
  </figure>`;
}
