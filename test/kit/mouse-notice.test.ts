import { mouseNotice } from "../../starter/kit/terminal/mouse-notice.js";
import { nodeInTerminal } from "../support/terminal.js";
import { withKit } from "./program.js";

test("only Windows with a Node that passes on no clicks is told", () => {
  const [without, withClicks] = [
    ["20.20.2", "22.16.0", "23.11.1", "24.1.0"],
    ["22.17.0", "24.2.0", "25.0.0"],
  ];
  const toldOn = (platform: string) => [...without, ...withClicks].filter((version) => mouseNotice(platform, version));
  expect([toldOn("win32"), toldOn("linux"), toldOn("darwin")]).toEqual([without, [], []]);
});

test("the notice is under the game while it runs", async () => {
  const game = `await import("ink");
    Object.defineProperty(process, "platform", { value: "win32" });
    Object.defineProperty(process.versions, "node", { value: "22.16.0" });
    startGame({ onDraw: () => drawText(0, 0, "Playing") });`;
  const program = nodeInTerminal(withKit(game), { rows: 30 });
  expect(await program.waitFor("Playing")).toContain("mouse clicks need Node 22.17");
});
