// A student's files, with what was found on each line. It knows only the checks it is given, so none can leak.
import { placeOf } from "../../../model/checks/wording.js";
import type { CheckResult, Finding } from "../../../model/result.js";
import type { SourceFile } from "../../../model/file-types.js";
import { listing, MOST_LINES_LISTED, type LineHighlight } from "./listing.js";
import { markup, type Content } from "./markup.js";

type Place = Pick<Finding, "file" | "line">;

const MOST_REMARKS_ON_A_LINE = 4;

export class AnnotatedCode {
  /** For each file, by line: each remark, and the id of the check that it belongs to. */
  private readonly remarks: Map<number, Map<string, string>>[];

  constructor(private readonly files: SourceFile[]) {
    this.remarks = files.map(() => new Map());
  }

  add(check: Partial<CheckResult>, checkId: string): void {
    for (const { message, file, line } of check.findings ?? [
      { ...check, message: check.hint ?? `Failed: ${check.name}` },
    ]) {
      const lines = this.remarks[this.indexOf(file)];
      if (!lines || line === undefined) continue;
      if (!lines.has(line)) lines.set(line, new Map());
      if (!lines.get(line)!.has(message)) lines.get(line)!.set(message, checkId);
    }
  }

  /** `file:line`, as a link if that line is shown. */
  linkTo(place: Place): Content {
    if (place.file === undefined) return undefined;
    const index = this.indexOf(place.file);
    return index >= 0 && place.line !== undefined && place.line <= MOST_LINES_LISTED
      ? markup`<a class="place" href="#${lineId(index, place.line)}">${placeOf(place)}</a>`
      : markup`<span class="place">${placeOf(place)}</span>`;
  }

  listings(): Content {
    return this.files.map((file, index) => {
      const highlights = [...this.remarks[index]].map(([line, remarks]): [number, LineHighlight] => [
        line,
        { id: lineId(index, line), remarks: remarksOn([...remarks]) },
      ]);
      return listing(file, new Map(highlights));
    });
  }

  private indexOf(file: string | undefined): number {
    return this.files.findIndex(({ path }) => path === file);
  }
}

function lineId(fileIndex: number, line: number): string {
  return `file-${fileIndex + 1}-line-${line}`;
}

function remarksOn(remarks: [message: string, checkId: string][]): Content {
  const more = remarks.length - MOST_REMARKS_ON_A_LINE;
  return [
    remarks
      .slice(0, MOST_REMARKS_ON_A_LINE)
      .map(([message, id]) => markup`<p class="remark">${message} <a href="#${id}">See the check</a></p>`),
    more > 0 && markup`<p class="remark">… and ${more} more.</p>`,
  ];
}
