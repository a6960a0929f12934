// What runs beside the program: a parseMove that refuses more, and games by the dozen.
import { inSandbox } from "rollcall/testing";
import type * as Starter from "../starter/rock-paper-scissors.js";

const { code, tools } = inSandbox<typeof Starter>();

/** Makes parseMove refuse these texts, whatever the student's own says of them. */
export function refuse(texts: string[]): void {
  const plain = (text: unknown): string => String(text).trim().toLowerCase();
  const refused = texts.map(plain);
  tools.intercept("parseMove", (args, self, original) => {
    const move = original.apply(self, args);
    if (!move || !refused.includes(plain(args[0]))) return move;
    tools.noteStandIn("parseMove");
    return undefined;
  });
}

/** For thousands of games, whose printing nobody reads. */
export function silence(): void {
  console.log = () => {};
}

/** The outcomes of two games on each of so many new objects. */
export function playTwice(move: Starter.Move, objects: number): Starter.Outcome[][] {
  return tools.repeat(objects, () => {
    const object = new code.RockPaperScissors();
    return [object.play(move), object.play(move)];
  });
}
