import { tour } from "../../test/arcade/tour.js";
import { packageRoot } from "../../test/support/package-root.js";
import { rollcallInTerminal } from "../../test/support/terminal.js";
import { photograph } from "./camera.js";
import { DARK, LIGHT, screensHtml, snapshot, type Snapshot } from "./screen-html.js";

const WRONG_SUBMISSION = "examples/craps-class/wrong-eleven-wins-after-the-point";

async function arcadeScreens(env?: NodeJS.ProcessEnv): Promise<Record<string, Snapshot>> {
  const screens: Record<string, Snapshot> = {};
  await tour((name, arcade) => (screens[name] = snapshot(arcade)), env);
  return screens;
}

/** What an instructor sees on grading one wrong submission of the example class. */
async function feedbackScreen(): Promise<Snapshot> {
  const program = rollcallInTerminal(["grade", "craps", WRONG_SUBMISSION], {
    cwd: packageRoot,
    columns: 100,
    rows: 200,
  });
  if ((await program.exitCode) !== 0) throw new Error(`Grading failed:\n${program.text()}`);
  return snapshot(program, program.text().split("\n").length);
}

/** The pictures that the README and docs/arcade.md show. */
export async function makeDocsPictures(folder: string): Promise<void> {
  const screens = await arcadeScreens();
  const sheet = (cells: Snapshot[], across: number): string =>
    screensHtml(
      cells.map((screen) => ({ cells: screen, theme: DARK })),
      across,
    );
  const games = ["craps", "simulation", "rock-paper-scissors-over", "yahtzee", "whack-a-mole-4", "poker-dice"];
  const pages = {
    "menu.png": sheet([screens.menu], 1),
    "games.png": sheet(
      games.map((name) => screens[name]),
      2,
    ),
    "feedback.png": sheet([await feedbackScreen()], 1),
  };
  await photograph(pages, folder);
}

/** One picture for each screen: in colour above and with NO_COLOR below, on a dark terminal and a light one. */
export async function makeEveryScreen(folder: string): Promise<void> {
  const [colored, plain] = await Promise.all([arcadeScreens(), arcadeScreens({ NO_COLOR: "1" })]);
  const pages = Object.keys(colored).map((name) => {
    const screens = [colored, plain].flatMap((run) => [DARK, LIGHT].map((theme) => ({ cells: run[name], theme })));
    return [`${name}.png`, screensHtml(screens, 2)];
  });
  await photograph(Object.fromEntries(pages), folder);
}
