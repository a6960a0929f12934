import { spawnSync } from "node:child_process";
import { openFullScreen } from "../../../starter/kit/terminal/full-screen.js";
import { CLI_SCRIPT, pasteable } from "../locate.js";
import { WatchScreen } from "./watch-screen.js";
import type { WatchSession } from "./watch-session.js";

const SMALLEST_WINDOW = { columns: 40, rows: 10 };

/** Shows the watch screen, and closes it while a command that the student picked there runs. */
export async function showUntilQuit(session: WatchSession): Promise<void> {
  for (let command = await showScreen(session); command; command = await showScreen(session)) {
    // Ctrl-C reaches every process in the terminal, but is meant for the student's program alone.
    const ignore = (): void => {};
    process.on("SIGINT", ignore);
    console.clear();
    console.log(`> ${pasteable(command)}\n`);
    // Blocking keeps this process from reading keys that are meant for the other.
    const { status } = spawnSync(process.execPath, [CLI_SCRIPT, ...command], { stdio: "inherit" });
    // The step view leaves nothing on the screen to read, unless it failed.
    const isStepView = command[0] === "step" || command.includes("--step");
    if (!isStepView || status !== 0) await waitForEnter();
    process.off("SIGINT", ignore);
  }
}

/** Resolves with the arguments of the command that was picked, or with nothing on quitting. */
async function showScreen(session: WatchSession): Promise<string[] | undefined> {
  let picked: string[] | undefined;
  const leave = (command?: string[]): void => {
    picked = command;
    screen?.close();
  };
  const screen = openFullScreen(<WatchScreen session={session} onLeave={leave} />, SMALLEST_WINDOW, { mouse: false });
  await screen?.closed;
  return picked;
}

function waitForEnter(): Promise<void> {
  return new Promise((resolve) => {
    const onKeys = (keys: Buffer | string): void => {
      if (!["\r", "\n", "\x03", "\x1b", "q"].some((key) => keys.includes(key))) return;
      process.stdin.off("data", onKeys).setRawMode(false).pause();
      resolve();
    };
    process.stdin.setRawMode(true).on("data", onKeys).resume();
    console.log("\nPress Enter to go back to the checks.");
  });
}
