// The rows of the step view's panes. Control characters in the program's text are taken out here.
import stripAnsi from "strip-ansi";
import type { Face } from "../../model/steps/dice.js";
import { callsToShow, type Moment } from "../../model/steps/moment.js";
import type { Recording } from "../../model/steps/recording.js";
import type { Colors } from "../../util/text/colors.js";
import { asTerminalText, oneLine } from "../../util/text/terminal-text.js";
import { rowsOf, type PageSize } from "../text-rows.js";

export function callRows(moment: Moment, most: number, paint: Colors): string[] {
  return callsToShow(moment, most).map(
    ({ label, place }, index) =>
      `${index === 0 ? paint.bold(oneLine(label)) : oneLine(label)} ${paint.dim(oneLine(place))}`,
  );
}

/** Where they do not all fit, long values are cut short, so that one does not push the others out. */
export function variableRows({ scopes }: Moment, { columns, rows }: PageSize, paint: Colors): string[] {
  const withRowsEach = (most: number): string[] =>
    scopes.flatMap(({ title, variables }) => [
      paint.dim(oneLine(title)),
      ...variables.flatMap(({ name, value, isNew }) => {
        const all = rowsOf(oneLine(`${name} = ${value}`), columns - 3);
        return all.slice(0, most).map((text, index) => {
          const row = `${isNew && index === 0 ? "*" : " "} ${text}${index === most - 1 && all.length > most ? "…" : ""}`;
          return isNew ? paint.bold.yellow(row) : row;
        });
      }),
    ]);
  return [Infinity, 4, 3].map(withRowsEach).find(({ length }) => length <= rows) ?? withRowsEach(2);
}

/** The newest rows. `typing` is what the person has typed so far, if the program is waiting. */
export function outputRows(output: string, typing: string | undefined, size: PageSize, paint: Colors): string[] {
  const newest = output.slice(-size.columns * size.rows);
  const text = asTerminalText(stripAnsi(newest).replaceAll("\r\n", "\n"));
  const field = typing === undefined ? "" : `${paint.bold(oneLine(typing))}█`;
  return rowsOf((text + field).replace(/\n$/, ""), size.columns).slice(-size.rows);
}

export function checkRows({ verdict }: NonNullable<Recording["check"]>, columns: number): string[] {
  return rowsOf(asTerminalText(verdict.message ?? "It passes."), columns);
}

/** A chosen die is in brackets, so that it shows without colour too. */
export function diceText({ rolled, next }: NonNullable<Moment["dice"]>, paint: Colors): string {
  const faces = (dice: Face[]): string =>
    dice.map(({ face, isChosen }) => (isChosen ? paint.bold.yellow(`[${face}]`) : face)).join(" ");
  const soFar = rolled.length > 0 ? `${paint.dim("Rolled:")} ${faces(rolled)}   ` : "";
  return `${soFar}${paint.dim("Next dice:")} ${faces(next)}`;
}
