// The server changes grades, and any site that the marker has open can send requests to their own machine.
import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

export const LOOPBACK = "127.0.0.1";

/** Nothing runs or loads but the page's own script and styles, so students' text could do nothing even as markup. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // The player's worker starts from a blob, and its sandbox is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src blob:",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export const SAFE_HEADERS = {
  "Content-Security-Policy": CONTENT_SECURITY_POLICY.join("; "),
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};

/** Why a request gets no answer. Undefined if it may have one. */
export function refusalOf({ headers, socket }: IncomingMessage, url: URL, token: string): string | undefined {
  // A site can point its own name at this machine, and would then count as the page's origin.
  const hosts = [LOOPBACK, "localhost"].map((name) => `${name}:${socket.localPort}`);
  if (!hosts.includes(headers.host ?? "")) return "This server answers only to its own address.";
  const site = headers["sec-fetch-site"] ?? "none";
  const isOwn = site === "same-origin" || site === "none" || headers["sec-fetch-dest"] === "document";
  if (!isOwn || (headers.origin !== undefined && headers.origin !== `http://${headers.host}`)) {
    return "This server answers only its own page.";
  }
  const [given, wanted] = [Buffer.from(url.searchParams.get("token") ?? ""), Buffer.from(token)];
  if (given.length === wanted.length && timingSafeEqual(given, wanted)) return undefined;
  return 'This address is not the whole one, or is out of date. Open the one that "rollcall mark" printed last.';
}
