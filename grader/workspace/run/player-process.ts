// The process that plays under `run --watch`. watch/supervisor.ts starts it and sends it messages.
import { play } from "./play.js";
import type { LiveView } from "./watch/live-view.js";
import type { PlayerMessage } from "./watch/player-message.js";

let liveView: Promise<LiveView> | undefined;

async function handle(message: PlayerMessage): Promise<void> {
  if ("stop" in message) process.exit();
  if ("problem" in message) return (await liveView)?.showProblem(message.problem);
  if (message.play.program.kind !== "view") return play(message.play);
  liveView ??= import("./watch/live-view.js").then(({ LiveView }) => new LiveView());
  await (await liveView).reload(message.play);
}

process.on("disconnect", () => process.exit());
process.on("message", (message: PlayerMessage) => {
  // From here on, only the program keeps this process alive.
  process.channel?.unref();
  void handle(message);
});
