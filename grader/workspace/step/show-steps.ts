import { createEngine } from "../../host/create-engine.js";
import type { Choices, Subject } from "../../model/steps/recording.js";
import { StepSession } from "../../model/steps/step-session.js";

/** Shows the step view until the person quits. The program runs in the sandbox, on a thread of its own. */
export async function showSteps(subject: Subject, choices: Choices): Promise<void> {
  const engine = createEngine({ jobs: 1 });
  try {
    // React reads this as it loads, and its development build is slow to draw.
    process.env.NODE_ENV = "production";
    const [session, { openStepScreen }] = await Promise.all([
      StepSession.open((chosen) => engine.recordSteps(subject, chosen), choices),
      import("./step-screen.js"),
    ]);
    await openStepScreen(session);
  } finally {
    await engine.close();
  }
}
