// The server on loopback, over a copy of stored results.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { MarkingSession } from "../../../grader/class/marking/marking-session.js";
import { serveMarking } from "../../../grader/class/marking/server.js";
import { readLogs } from "../../../grader/class/policy/marks/log/log-files.js";
import { temporaryFolder } from "../../support/folders.js";
import { packageRoot } from "../../support/package-root.js";

const servers = [];
afterAll(() => servers.forEach((server) => server.close()));

async function serve(folder?: string) {
  if (folder === undefined) {
    folder = temporaryFolder();
    fs.cpSync(path.join(packageRoot, "test/class/store/fixtures/format-1/results"), folder, { recursive: true });
  }
  const server = await serveMarking(new MarkingSession(folder, { isUpToDate: () => true }), folder);
  servers.push(server);
  const { hostname, port, search } = new URL(server.address);
  const ask = (route: string, { headers = {}, body = undefined, query = search } = {}) =>
    new Promise((resolve, reject) => {
      const options = { hostname, port, path: route + query, method: body === undefined ? "GET" : "POST", headers };
      http
        .request(options, async (response) =>
          resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
        )
        .on("error", reject)
        .end(typeof body === "object" ? JSON.stringify(body) : body);
    });
  const news = async (cursor = "") => JSON.parse((await ask("/news", { query: `${search}&cursor=${cursor}` })).body);
  const [{ key, version }] = (await news()).class.submissions;
  const comment = (id: string, more = {}) => ({
    id,
    by: "A",
    do: "annotate",
    student: key,
    version,
    text: id,
    ...more,
  });
  const save = (id: string, more = {}) => ask("/actions", { body: comment(id, more) });
  const stored = () => readLogs(folder, { assignment: "craps" });
  return {
    folder,
    hostname,
    port,
    search,
    ask,
    news,
    comment,
    save,
    stored,
    log: path.join(folder, "marks", "A.jsonl"),
  };
}

test("it answers on loopback, with a policy that lets no other script run and no page frame it", async () => {
  const { hostname, port, ask } = await serve();
  expect(hostname).toBe("127.0.0.1");
  const { status, headers } = await ask("/", { headers: { host: `localhost:${port}` } });
  expect(status).toBe(200);
  expect(headers["content-security-policy"]).toMatch(
    /default-src 'none'; script-src 'self' 'wasm-unsafe-eval';.*frame-ancestors 'none'/,
  );
});

test("every route refuses a wrong token, another host and another origin", async () => {
  const { port, search, ask, comment, stored } = await serve();
  const wrong = [
    { query: "" },
    { query: "?token=" },
    { query: `${search.slice(0, -1)}%C3%A9` },
    { query: search.replace(/=./, (start) => (start === "=a" ? "=b" : "=a")) },
    { headers: { host: `other.example:${port}` } },
    { headers: { host: "127.0.0.1:1" } },
    { headers: { origin: "https://other.example" } },
    { headers: { origin: "http://127.0.0.1:1" } },
    { headers: { origin: "null" } },
    { headers: { "sec-fetch-site": "same-site", "sec-fetch-dest": "script" } },
  ];
  for (const options of wrong) {
    for (const route of ["/", "/marking.js", "/marking.css", "/news", "/work", "/playable", "/player.zip.gz"]) {
      expect([route, options, (await ask(route, options)).status]).toEqual([route, options, 403]);
    }
    expect((await ask("/actions", { ...options, body: comment("a") })).status).toBe(403);
  }
  expect(stored().actions).toEqual([]);
  expect((await ask("/results.json")).status).toBe(404);
});

test("work has the version of the files that are shown, even while a run is storing newer ones", async () => {
  const { folder, search, ask, news } = await serve();
  const [{ key, version }] = (await news()).class.submissions;
  const results = path.join(folder, "results.json");
  fs.writeFileSync(results, fs.readFileSync(results, "utf8").replace(version, "v1-newer"));
  expect((await news()).class.submissions[0].version).toBe("v1-newer");
  expect(JSON.parse((await ask("/work", { query: `${search}&key=${key}` })).body).version).toBe(version);
});

test("what is no action is refused, and nothing is written", async () => {
  const { ask, save, stored } = await serve();
  for (const body of ["", "{", "null", { id: "a", by: "A", do: "dance" }]) {
    expect((await ask("/actions", { body })).status).toBe(422);
  }
  for (const more of [{ student: "nobody" }, { by: " " }, { points: 1e9 }, { text: "x".repeat(5001) }]) {
    expect((await save("a", more)).status).toBe(422);
  }
  expect(stored().actions).toEqual([]);
});

test("an action is stored once, under the student's id, in a file of marks/ whatever its marker is called", async () => {
  const { folder, save, stored } = await serve();
  for (const by of ["A", "A", "../up", ".hidden", "~$lock", "CON"]) await save(by, { by });
  expect(stored().actions.map(({ by, student }) => `${by} ${student}`)).toEqual(
    ["A", "../up", ".hidden", "~$lock", "CON"].map((by) => `${by} s001`),
  );
  expect(fs.readFileSync(path.join(folder, "marks", "A.jsonl"), "utf8").split("\n")).toHaveLength(3);
});

test("two servers on one folder see each other's actions, and one that was sent to both counts once", async () => {
  const first = await serve();
  const second = await serve(first.folder);
  const { cursor } = await first.news();
  await Promise.all([first.save("a"), second.save("b"), second.save("a"), first.save("c")]);
  const news = await first.news(cursor);
  expect([news.class, news.actions.map(({ id }) => id).sort()]).toEqual([undefined, ["a", "b", "c"]]);
  expect((await first.news(news.cursor)).actions).toEqual([]);

  fs.unlinkSync(first.log);
  expect(await first.news(news.cursor)).toMatchObject({ class: expect.anything(), actions: [] });
});

test("an action comes after one from a laptop whose clock is ahead", async () => {
  const { log, save, stored } = await serve();
  await save("a");
  fs.writeFileSync(log, fs.readFileSync(log, "utf8").replace(/"at":"\d+/, '"at":"2999'));
  await save("b");
  expect(stored().actions.map(({ id }) => id)).toEqual(["a", "b"]);
});

test.each([
  ["ends in half a line", (log: string) => `${log}{"at":"20`],
  ["has lost its last line end", (log: string) => log.trimEnd()],
  ["was saved as UTF-16", (log: string) => Buffer.from(`\ufeff${log}`, "utf16le")],
  ["was saved as UTF-16 with no mark", (log: string) => Buffer.from(log, "utf16le").swap16()],
  ["was saved as Windows-1252", (log: string) => Buffer.from(log, "latin1")],
])("a log that %s is added to without harm", async (_, changed) => {
  const { log, save, stored } = await serve();
  await save("Déjà vu");
  fs.writeFileSync(log, changed(fs.readFileSync(log, "utf8")));
  await save("Très bien");
  expect(stored()).toMatchObject({ actions: [{ text: "Déjà vu" }, { text: "Très bien" }], errors: [], warnings: [] });
});

test("another marker's damaged log is named on the page, and marking goes on", async () => {
  const { folder, save, news } = await serve();
  fs.writeFileSync(path.join(folder, "marks", "B.jsonl"), "nonsense\n");
  expect((await save("a")).status).toBe(200);
  expect(await news()).toMatchObject({ actions: [{ id: "a" }], problems: [expect.stringContaining("B.jsonl")] });
});

test("an action is not reported saved into a log that cannot be read back", async () => {
  const { log, save } = await serve();
  fs.writeFileSync(log, '{"formatVersion":1,"assignment":"another"}\n');
  expect(await save("a")).toMatchObject({ status: 500, body: expect.stringContaining("has marks for another") });
});
