// Serves the marking page and its data, on loopback.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import { pageJson } from "../../ui/page-json.js";
import { digestOf } from "../../util/files/digest.js";
import { packageRoot } from "../../util/package-root.js";
import { messageOf, UserError } from "../../util/user-error.js";
import { draftSchema } from "../policy/marks/log/actions.js";
import { LOOPBACK, refusalOf, SAFE_HEADERS } from "./guards.js";
import type { MarkingSession } from "./marking-session.js";

export interface MarkingServer {
  address: string;
  close(): void;
}

interface Answer {
  status?: number;
  type: string;
  body: string | Uint8Array;
}

type Route = (url: URL, request: http.IncomingMessage) => Answer | Promise<Answer>;

const LARGEST_ACTION = 2 ** 20;
/** Below the ports that systems hand out by themselves, and above any that a browser refuses. */
const PORTS = { first: 20_000, count: 10_000 };

export async function serveMarking(session: MarkingSession, folder: string): Promise<MarkingServer> {
  const token = randomBytes(24).toString("base64url");
  const folderId = digestOf([fs.realpathSync(folder)]).slice(0, 12);
  const routes: Record<string, Route> = {
    "GET /": () => ({ type: "text/html", body: pageFor(token, folderId) }),
    "GET /marking.js": () => asset("text/javascript", "grader/class/marking/browser/marking.browser.js"),
    "GET /marking.css": () => asset("text/css", "grader/class/marking/browser/marking.page.css"),
    "GET /news": ({ searchParams }) => data(session.newsSince(searchParams.get("cursor") ?? "")),
    "GET /work": ({ searchParams }) => data(session.stored.work(searchParams.get("key") ?? "")),
    "GET /player.zip.gz": () => asset("application/gzip", "web/player.zip.gz"),
    // Code must arrive as it is, control characters and all. The player spells those out when they are printed.
    "GET /playable": async ({ searchParams }) => ({
      type: "application/json",
      body: JSON.stringify(await session.stored.playable(searchParams.get("key") ?? "")),
    }),
    "POST /actions": async (_, request) => {
      if (!(Number(request.headers["content-length"]) <= LARGEST_ACTION)) return plainText(413, "That is too long.");
      const draft = draftSchema.safeParse(await json(request).catch(() => undefined)).data;
      if (draft === undefined) throw new UserError("That is not an action that rollcall knows.");
      session.save(draft);
      return data({ saved: true });
    },
  };

  async function answer(request: http.IncomingMessage): Promise<Answer> {
    const url = URL.parse(request.url ?? "", `http://${LOOPBACK}`);
    if (url === null) return plainText(400, "That is not an address.");
    const refusal = refusalOf(request, url, token);
    if (refusal !== undefined) return plainText(403, refusal);
    try {
      return (
        (await routes[`${request.method} ${url.pathname}`]?.(url, request)) ?? plainText(404, "There is no such page.")
      );
    } catch (error) {
      return plainText(error instanceof UserError ? 422 : 500, messageOf(error));
    }
  }

  const server = http.createServer(async (request, response) => {
    const { status = 200, type, body } = await answer(request);
    response.writeHead(status, { ...SAFE_HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
  });
  const listen = (port: number): Promise<unknown> => once(server.listen(port, LOOPBACK), "listening");
  // A browser keeps unsaved actions by port. With the folder's usual one, they are saved when the server is back.
  await listen(PORTS.first + (parseInt(folderId, 16) % PORTS.count)).catch(() => listen(0));
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Both values are ours, so neither needs escaping. */
function pageFor(token: string, folderId: string): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Marking</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="marking.css?token=${token}"></head>
<body data-folder="${folderId}"><div id="page"></div><script src="marking.js?token=${token}"></script></body></html>`;
}

function asset(type: string, name: string): Answer {
  return { type, body: fs.readFileSync(path.join(packageRoot, "dist", name)) };
}

function data(value: unknown): Answer {
  return { type: "application/json", body: pageJson(value) };
}

function plainText(status: number, body: string): Answer {
  return { status, type: "text/plain", body };
}
