// Scores a results folder whenever its marks change, whoever changed them, and once more after the server has gone.
import { setTimeout as sleep } from "node:timers/promises";
import { rescore } from "../../node/grade.js";
import { messageOf } from "../../util/user-error.js";
import { importStepsText, warningText } from "../terminal/remarks.js";
import { stampOfInputs, type ScoringReport } from "./scoring-report.js";

const POLL_MS = 500;
/** A scoring's time includes any wait for another run, and any hours that the laptop slept. */
const LONGEST_REST_MS = 3000;
/** A failed scoring is tried again, since its cause may go away: a spreadsheet may have the import file open. */
const RETRY_MS = 10_000;

const [folder, gradebook] = process.argv.slice(2);
const stop = new AbortController();
process.on("message", () => stop.abort()).on("disconnect", () => stop.abort());
// Nobody may be listening any more, which is no reason to stop.
const tell = (message: ScoringReport | string): Promise<unknown> =>
  new Promise((resolve) => process.send!(message, resolve));

let report: ScoringReport | undefined;

async function score(stamp: string): Promise<ScoringReport> {
  try {
    const { warnings, importSteps } = await rescore(folder, {
      gradebook,
      onWait: (message) => void tell(message),
      onStart: ({ announcements }) => (report ? [] : announcements).forEach(tell),
    });
    return { stamp, remarks: [...warnings.map(warningText), importStepsText(importSteps)].filter(Boolean) };
  } catch (error) {
    return { stamp, problem: messageOf(error), remarks: [] };
  }
}

let reportedAt = 0;
for (let isLast = false; !isLast;) {
  isLast = stop.signal.aborted || !process.connected;
  const [stamp, startedAt] = [stampOfInputs(folder), Date.now()];
  const mayRetry = report?.problem !== undefined && (isLast || startedAt - reportedAt > RETRY_MS);
  if (stamp !== report?.stamp || mayRetry) {
    report = await score(stamp);
    reportedAt = Date.now();
    await tell(report);
  }
  // A long scoring is followed by a rest, so that the marker's computer stays responsive.
  const restMs = Math.min(LONGEST_REST_MS, Math.max(POLL_MS, Date.now() - startedAt));
  await sleep(restMs, undefined, { signal: stop.signal }).catch(() => undefined);
}
if (process.connected) process.disconnect();
