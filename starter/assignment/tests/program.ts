// What both suites use. Students get this file with the public suite, so it holds no solution.
import { explain, fail, load, plainLines, type Program } from "rollcall/testing";
import type * as Code from "../starter/my-assignment.js";

export const loadProgram = (): Program<typeof Code> => load();

/** A stand-in gives countHeads these tosses, so a wrong tossCoin does not cost it anything. */
export function expectCount(tosses: string[], heads: number): void {
  const program = loadProgram();
  let calls = 0;
  program.swap("tossCoin", () => tosses[calls++] ?? "heads");
  explain({ Tried: `countHeads(${tosses.length})`, Tosses: tosses.join(", ") || "none", Expected: heads });

  const counted = program.code.countHeads(tosses.length);
  if (calls !== tosses.length) fail({ Got: `${calls} calls of tossCoin`, hint: "Call tossCoin once for each toss." });
  expect(counted).toBe(heads);
}

/** A stand-in for countHeads gives this count, if main passes it the number that was typed. */
export function expectResultLine(tosses: number, heads: number): void {
  const program = loadProgram();
  program.swap("countHeads", (asked) => (asked === tosses ? heads : NaN));
  program.type(String(tosses));
  const expected = `${heads} of ${tosses} were heads`;
  explain({ Typed: tosses, Expected: expected });

  program.run();
  const hint = "Turn the answer into a number, pass it to countHeads, and print the line.";
  if (!plainLines(program.output).includes(expected)) fail({ Got: program.transcript, hint });
}
