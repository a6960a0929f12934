import { see } from "../../test/arcade/tour.js";
import { rollcallInTerminal } from "../../test/support/terminal.js";
import { snapshot, type Snapshot } from "./screen-html.js";

/** The step view, where craps has a point of 4 and judges an 11. */
export async function stepsScreen(): Promise<Snapshot> {
  const choices = ["--input", "1", "--dice", "2,2,6,5,1,3", "--seed", "7"];
  const view = rollcallInTerminal(["step", "craps", "--reference", ...choices], { columns: 120, rows: 32 });
  try {
    let screen = await see(view, "Step 1 of");
    for (let step = 2; !screen.includes("judgeLaterRoll(11, 4) is called"); step++) {
      view.press("right");
      screen = await see(view, `Step ${step} of`);
    }
    return snapshot(view);
  } finally {
    view.kill();
  }
}
