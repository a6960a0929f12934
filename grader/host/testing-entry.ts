// rollcall/testing as a script imports it. A suite gets the same from the thread that runs it.
import { setHost } from "../engine/platform/host.js";
import { nodeHost } from "./node-host.js";

export * from "../engine/testing/index.js";

setHost(nodeHost);
