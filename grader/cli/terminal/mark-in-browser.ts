import { once } from "node:events";
import path from "node:path";
import { MarkingSession } from "../../class/marking/marking-session.js";
import { Scorer } from "../scorer/scorer.js";
import { serveMarking } from "../../class/marking/server.js";
import { MARKS_FOLDER } from "../../class/record/folder-layout.js";
import { readResults } from "../../class/store/results-folder.js";
import { asTerminalText } from "../../util/text/terminal-text.js";

export interface MarkFlags {
  open: boolean;
  gradebook?: string;
}

/** Serves the page until the user stops it. Returns false if the scores could not follow the marks. */
export async function markInBrowser(folder: string, { open: opensBrowser, gradebook }: MarkFlags): Promise<boolean> {
  const say = (text: string): void => console.log(asTerminalText(text));
  const warn = (text: string): void => console.error(asTerminalText(text));
  readResults(folder);
  // The course file may have changed since the class was graded, and may now hide names.
  const scorer = new Scorer(folder, gradebook, warn);
  await scorer.ready;
  try {
    const session = new MarkingSession(folder, scorer);
    const server = await serveMarking(session, folder);
    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    say(`Mark ${session.title} at ${server.address}`);
    say(`Each mark is saved at once in ${path.join(folder, MARKS_FOLDER)}. Press Ctrl+C to stop.`);
    if (scorer.problem)
      warn(`You can mark, but the scores will not follow here. "rollcall grade" says: ${scorer.problem}`);
    if (opensBrowser) {
      const { default: open } = await import("open");
      open(server.address).catch(() => warn("No browser could be opened. Copy the address into one."));
    }
    await stopped;
    server.close();
  } finally {
    await scorer.stop();
  }
  if (scorer.problem) {
    warn(
      `Every mark is saved, but the scores and import files do not have them. "rollcall grade" says: ${scorer.problem}`,
    );
    warn(`If this folder is a copy, send your file in ${path.join(folder, MARKS_FOLDER)} to the instructor.`);
    return false;
  }
  say(`Every mark is saved, and the scores, feedback and import files in ${folder} have them.`);
  for (const remark of scorer.remarks) say(`\n${remark}`);
  return true;
}
