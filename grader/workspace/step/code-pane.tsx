import { Box } from "ink";
import { useMemo, useRef, type ReactNode } from "react";
import stringWidth from "string-width";
import stripAnsi from "strip-ansi";
import { useClick } from "../../../starter/kit/terminal/use-click.js";
import { terminalColors } from "../../host/terminal-colors.js";
import type { Moment } from "../../model/steps/moment.js";
import type { PageSize } from "../text-rows.js";
import { codeRows, type CodeRow } from "./code-rows.js";
import { Pane } from "./pane.js";

interface CodePaneProps extends PageSize {
  moment: Moment;
  onPick(line: number): void;
}

/** The rows that are kept in view above and below the lit line. */
const MARGIN = 2;

/** The program, with the current line lit, and a mark on each line at which a caller waits. */
export function CodePane({ moment, columns, rows, onPick }: CodePaneProps): ReactNode {
  const { source, line, waitingLines, isFailure } = moment;
  const paint = terminalColors();
  const digits = String(source.text.split("\n").length).length;
  const width = columns - digits - 3;
  const all = useMemo(() => codeRows(source, width, paint), [source.text, width]);

  // It scrolls only when it must, so that the lit line is easy to follow.
  const top = useRef(0);
  const height = rows - 1;
  const lit = all.findIndex((row) => row.line === line);
  if (lit >= 0 && (lit < top.current + MARGIN || lit >= top.current + height - MARGIN))
    top.current = lit - Math.floor(height / 3);
  top.current = Math.max(0, Math.min(top.current, all.length - height));
  const shown = all.slice(top.current, top.current + height);

  function rowText(row: CodeRow): string {
    const number = String(row.isFirst ? row.line : "").padStart(digits);
    if (row.line !== line) {
      const mark = row.isFirst && waitingLines.includes(row.line) ? paint.yellow("▷") : " ";
      return `${mark} ${paint.dim(number)} ${row.text}`;
    }
    const text = `${row.isFirst ? "►" : " "} ${number} ${stripAnsi(row.text)}`;
    const light = isFailure ? paint.bgRed.whiteBright : paint.bgYellowBright.black;
    return light(text + " ".repeat(Math.max(0, columns - stringWidth(text))));
  }
  const ref = useClick(({ y }) => shown[y - 1] && onPick(shown[y - 1].line));
  return (
    <Box ref={ref}>
      <Pane title={source.path} lines={shown.map(rowText)} columns={columns} rows={rows} />
    </Box>
  );
}
