// Small helpers for the text of a failure.
export { counted } from "../../util/text/counted.js";

/** A hint behind its condition, as in `isText && "Return a number."`. */
type PossibleHint = string | false | undefined;

/** The first hint whose condition holds. The last has no condition, so there is always one. */
export function firstHint(...hints: [...PossibleHint[], string]): string {
  return hints.find((hint) => typeof hint === "string")!;
}

/** What a program printed, for a row that must not be blank. */
export function printed(text: string): string {
  return text.trim() === "" ? "nothing was printed" : text;
}

/** A list with commas, broken into lines that fit a message. */
export function wrapped(items: readonly string[]): string {
  return (items.join(", ").match(/\S.{0,60}(,(?= )|$)/g) ?? items).join("\n");
}

/** A list in which a long run is counted: "tie (12 times), win, win". */
export function inRuns(items: readonly string[]): string {
  const runs: string[][] = [];
  for (const item of items) {
    if (runs.at(-1)?.[0] === item) runs.at(-1)!.push(item);
    else runs.push([item]);
  }
  return runs.map((run) => (run.length > 3 ? `${run[0]} (${run.length} times)` : run.join(", "))).join(", ");
}
