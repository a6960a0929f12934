// The process that plays under `run --watch`. watch/supervisor.ts starts it and gives it its orders.
import { play } from "./play.js";
import type { LiveView } from "./watch/live-view.js";
import type { Order } from "./watch/orders.js";

let liveView: Promise<LiveView> | undefined;

async function obey(order: Order): Promise<void> {
  if ("stop" in order) process.exit();
  if ("problem" in order) return (await liveView)?.showProblem(order.problem);
  if (order.play.program.kind !== "view") return play(order.play);
  liveView ??= import("./watch/live-view.js").then(({ LiveView }) => new LiveView());
  await (await liveView).reload(order.play);
}

process.on("disconnect", () => process.exit());
process.on("message", (order: Order) => {
  // From here on, only the program keeps this process alive.
  process.channel?.unref();
  void obey(order);
});
