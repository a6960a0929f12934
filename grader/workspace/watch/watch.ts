import { isTerminal } from "../../../starter/kit/terminal/session.js";
import { firstStepText } from "../../model/feedback-text.js";
import { terminalColors } from "../../host/terminal-colors.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { fullText } from "../checking/check-once.js";
import { shownPath } from "../checking/report.js";
import { impliedAssignment, resolveAssignment, type Workspace } from "../locate.js";
import { WatchSession, type AssignmentStatus } from "./watch-session.js";

/** Checks on every save: on the watch screen, or as plain text where there is no terminal to draw on. */
export async function watchWorkspace(workspace: Workspace, typed?: string): Promise<void> {
  const firstId = typed === undefined ? impliedAssignment(workspace) : resolveAssignment(workspace, typed).id;
  // The session comes first, so that its engine loads while Ink does.
  const session = new WatchSession(workspace, firstId);
  await session.start();
  if (!isTerminal()) return printOnEveryCheck(session);
  try {
    const { showUntilQuit } = await import("./show-until-quit.js");
    await showUntilQuit(session);
  } finally {
    await session.close();
  }
}

function printOnEveryCheck(session: WatchSession): void {
  let printed: AssignmentStatus | undefined;
  session.subscribe(() => {
    const { current } = session.getState();
    if (current === printed || current.isChecking) return;
    const [before, { report, problem = "", checkedAt }] = [printed, current];
    printed = current;
    if (report === undefined || checkedAt !== before?.checkedAt) {
      console.log(`${report ? fullText(report) : asTerminalText(problem)}\n\nWaiting for you to save. Ctrl-C stops.\n`);
    } else if (report.result.diagnoses?.length !== before?.report?.result.diagnoses?.length) {
      // The search has found the faulty line. The rest of the report is printed already.
      console.log(`${firstStepText(report.result, terminalColors(), (file) => shownPath(report, file))}\n`);
    }
  });
}
