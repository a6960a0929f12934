// What the term's pages say of a piece of work, and of the percentage.
import { counted } from "../../../../util/text/counted.js";
import type { Cell } from "./term-data.js";

export function percentText(percent: number): string {
  return `${Number(percent.toFixed(1))}%`;
}

export function remarksOn({ late, daysLate, graceUsed, latePenalty, attempts, extendedTo }: Cell): string[] {
  const remarks = [
    daysLate ? `${counted(daysLate, "day")} late` : late && "late",
    graceUsed && `${counted(graceUsed, "grace day")} used`,
    latePenalty && `${counted(Math.abs(latePenalty), "point")} off for lateness`,
    attempts && counted(attempts, "attempt"),
    extendedTo && `extended to ${extendedTo}`,
  ];
  return remarks.filter((remark) => typeof remark === "string");
}

export function howItCounts(dropLowest: number): string {
  const dropped = dropLowest === 1 ? "The lowest score is dropped." : `The lowest ${dropLowest} scores are dropped.`;
  return [
    "Missing work counts as 0. Work that is excused or not yet due is left out, and the rest share its weight.",
    ...(dropLowest > 0 ? [dropped] : []),
  ].join(" ");
}
