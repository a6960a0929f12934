import { rollcallInTerminal } from "../../support/terminal.js";
import { toyWorkspace } from "./workspace.js";

test("a console program starts again on a save, even while it waits for input", async () => {
  const { cwd, edit } = toyWorkspace("console", {
    "toy.ts": `import { readLine } from "rollcall/kit";\nexport function main() { console.log("got " + readLine("first? ")); }`,
  });
  const program = rollcallInTerminal(["run", "toy", "--watch"], { cwd });
  await program.waitFor("first?");
  edit("toy.ts", '"first? "', '"second? ');
  await program.waitFor("syntax error at toy/toy.ts:2");
  edit("toy.ts", '"second? ', '"third? "');
  await program.waitFor("third?");
  program.type("Ann\r");
  await program.waitFor(/got Ann\n\nSave a change/);
  program.press("ctrl-c");
  expect(await program.exitCode).toBe(130);
});

test("a game starts again on a save, and ending the watcher gives the terminal back", async () => {
  const { cwd, edit } = toyWorkspace("canvas", {
    "toy.ts": `import { drawText, startGame } from "rollcall/kit";
      export function main() { startGame({ onDraw: () => drawText(0, 0, "first") }); }`,
  });
  const program = rollcallInTerminal(["run", "toy", "--watch"], { cwd });
  await program.waitFor("first");
  edit("toy.ts", "first", "second");
  await program.waitFor("second");
  program.kill("SIGTERM");
  expect(await program.exitCode).toBe(143);
  expect(program.isRestored()).toBe(true);
});
