// Scores a results folder whenever its marks change, whoever changed them, and once more after the server has gone.
import { setTimeout as sleep } from "node:timers/promises";
import { rescore } from "../../node/grade.js";
import { messageOf } from "../../util/user-error.js";
import { importStepsText, warningText } from "../terminal/remarks.js";
import { stampOfInputs, type ScoringReport } from "./scoring-report.js";

const POLL_MS = 500;
/** What stops a scoring may pass by itself, as when a spreadsheet has the import file open. */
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
  // It waits as long as the scoring took, so that the marker's computer stays responsive.
  await sleep(Math.max(POLL_MS, Date.now() - startedAt), undefined, { signal: stop.signal }).catch(() => undefined);
}
if (process.connected) process.disconnect();
