import { rollcallInTerminal } from "../../support/terminal.js";
import { toyWorkspace } from "./workspace.js";

const counter = () =>
  toyWorkspace("view", {
    "model.ts": `export class Counter {
        #count = 0;
        add() { this.#count += 1; }
        get() { return this.#count; }
      }`,
    "view.tsx": `import { Box, Text } from "ink";
      import { useState } from "react";
      import { Button, DieView, showView } from "rollcall/kit";
      import { Counter } from "./model.js";
      function View({ game }: { game: Counter }) {
        const [presses, setPresses] = useState(0);
        const [selected, setSelected] = useState(false);
        return (
          <Box flexDirection="column" paddingLeft={7}>
            <Text>count {game.get()} presses {presses}</Text>
            <Box gap={2}>
              <DieView value={1} selected={selected} onToggle={() => setSelected(!selected)} />
              <Button label="Off" disabled onPress={() => setPresses(99)} />
              <Button label="Add" onPress={() => { game.add(); setPresses(presses + 1); }} />
            </Box>
          </Box>
        );
      }
      export function main() { showView(<View game={new Counter()} />); }`,
  });

test("dice and buttons answer the mouse and the keyboard", async () => {
  const program = rollcallInTerminal(["run", "toy"], counter());
  await program.waitFor("count 0");
  const add = program.find("Add");
  program.clickOn("Off");
  program.click(add.x + 5, add.y);
  program.click(add.x + 4, add.y + 1);
  program.clickOn("●");
  await program.waitFor(/count 1 presses 1\n[^]*selected/);
  program.press("right", "space", "tab", "enter", "enter");
  expect(await program.waitFor("count 3 presses 3")).not.toContain("selected");
  program.press("ctrl-c");
  expect(await program.exitCode).toBe(130);
  expect([program.isRestored(), program.text()]).toEqual([true, ""]);
});

test("an error while drawing gives the terminal back and names the line", async () => {
  const workspace = counter();
  workspace.edit("view.tsx", "game.get()", "game.total()");
  const program = rollcallInTerminal(["run", "toy"], workspace);
  expect(await program.exitCode).toBe(1);
  expect(program.isRestored()).toBe(true);
  expect(program.text()).toContain("stopped at toy/view.tsx:10.\n  TypeError: game.total is not a function");
});

test("--watch keeps a view's game through edits and mistakes", async () => {
  const { cwd, edit } = counter();
  const program = rollcallInTerminal(["run", "toy", "--watch"], { cwd });
  await program.waitFor("count 0");
  program.clickOn("Add");
  await program.waitFor("count 1 presses 1");

  edit("view.tsx", ">count ", ">total ");
  await program.waitFor("total 1 presses 1");

  edit("model.ts", "+= 1;", "+= ;");
  expect(await program.waitFor("syntax error at toy/model.ts:3")).toContain("total 1 presses 1");
  edit("model.ts", "+= ;", "+= missing;");
  await program.waitFor((screen) => !screen.includes("syntax error"));
  program.clickOn("Add");
  await program.waitFor("missing is not defined");
  edit("model.ts", "missing", "10");
  await program.waitFor((screen) => !screen.includes("missing"));
  program.clickOn("Add");
  await program.waitFor("total 11 presses 2");

  edit("view.tsx", "game.get()", "game.gone()");
  await program.waitFor("game.gone is not a function");
  edit("view.tsx", "game.gone()", "game.get()");
  await program.waitFor("total 11");

  edit("view.tsx", "const [presses,", "useState('new'); const [presses = 0,");
  edit("view.tsx", ">total ", ">sum ");
  await program.waitFor("sum 11 presses 0");
  program.press("ctrl-c");
  expect(await program.exitCode).toBe(130);
  expect(program.isRestored()).toBe(true);
});
