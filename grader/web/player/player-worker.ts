// The worker in which a program is played. It has the sandbox and no compiler, so it starts at once, and Stop ends it.
import { setHost } from "../../engine/platform/host.js";
import { sandboxRealms } from "../../engine/sandbox/quickjs/realms.js";
import { browserHost } from "../host/browser-host.js";
import type { WorkerStart } from "../host/bundle.js";
import type { Request } from "./protocol.js";
import { Session } from "./session.js";

onmessage = ({ data: { files } }: MessageEvent<WorkerStart>) => {
  setHost(browserHost(files));
  const session = sandboxRealms().then((realms) => new Session(realms, (update) => postMessage(update)));
  onmessage = ({ data: request }: MessageEvent<Request>) =>
    session
      .then((ready) => ("play" in request ? ready.play(request.play) : ready.take(request.input)))
      .catch(reportError);
};
