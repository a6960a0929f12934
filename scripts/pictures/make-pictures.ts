import { tour } from "../../test/arcade/tour.js";
import { photograph } from "./camera.js";
import { makeHandoutPicture } from "./handout-picture.js";
import { makePagePictures } from "./page-pictures.js";
import { DARK, LIGHT, screensHtml, snapshot, type Snapshot } from "./screen-html.js";
import { stepsScreen } from "./steps-screen.js";

const PROJECTOR = { columns: 240, rows: 67 };

async function arcadeScreens(env?: NodeJS.ProcessEnv, window?: typeof PROJECTOR): Promise<Record<string, Snapshot>> {
  const screens: Record<string, Snapshot> = {};
  await tour((name, arcade) => (screens[name] = snapshot(arcade)), env, window);
  return screens;
}

/** The pictures that the README and the docs show. */
export async function makeDocsPictures(folder: string): Promise<void> {
  const [screens, large] = await Promise.all([arcadeScreens(), arcadeScreens({}, PROJECTOR)]);
  const sheet = (cells: Snapshot[], across: number): string =>
    screensHtml(
      cells.map((screen) => ({ cells: screen, theme: DARK })),
      across,
    );
  const games = ["craps", "simulation", "rock-paper-scissors-over", "yahtzee", "whack-a-mole-4", "poker-dice"];
  const pages = {
    "menu.png": sheet([large.menu], 1),
    "steps.png": sheet([await stepsScreen()], 1),
    "games.png": sheet(
      games.map((name) => screens[name]),
      2,
    ),
  };
  await photograph(pages, folder);
  await makePagePictures(folder);
  await makeHandoutPicture(folder);
}

/**
 * Two pictures of each screen. One has it in colour above and with NO_COLOR below, on a dark terminal and a light one.
 * The other has it on a projector.
 */
export async function makeEveryScreen(folder: string): Promise<void> {
  const [colored, plain] = await Promise.all([arcadeScreens(), arcadeScreens({ NO_COLOR: "1" })]);
  const pages = Object.keys(colored).map((name) => {
    const screens = [colored, plain].flatMap((run) => [DARK, LIGHT].map((theme) => ({ cells: run[name], theme })));
    return [`${name}.png`, screensHtml(screens, 2)];
  });
  for (const [name, cells] of Object.entries(await arcadeScreens({}, PROJECTOR))) {
    pages.push([`${name}-large.png`, screensHtml([{ cells, theme: DARK }], 1)]);
  }
  await photograph(Object.fromEntries(pages), folder);
}
