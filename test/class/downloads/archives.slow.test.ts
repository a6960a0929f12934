import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { packTar } from "modern-tar";
import { MAX_FILES } from "../../../grader/class/downloads/limits.js";
import { openDownload } from "../../../grader/class/downloads/open-download.js";
import { MAX_FILE_BYTES } from "../../../grader/model/file-kinds.js";
import { RIGHT, zip, type Files } from "../grade/made-up-class.js";
import { temporaryFolder } from "../../support/folders.js";
import { assignment, contentsOf, openZipOf } from "./opening.js";

const CLASSMATES = { "b/craps.ts": RIGHT, "c/craps.ts": RIGHT };
const many = (count: number, name: (n: number) => string, text = ""): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [name(n), text]));

/** What is read for student a, given that their classmates are not affected. */
async function readBesideClassmates(files: Files) {
  const { a, ...others } = await contentsOf(openZipOf({ ...files, ...CLASSMATES }));
  expect(others).toEqual({ b: ["craps.ts"], c: ["craps.ts"] });
  return a.join("\n");
}

function withFlag(bytes: Uint8Array, offset: number, value: number) {
  const copy = Buffer.from(bytes);
  copy.writeUInt16LE(value, copy.indexOf("PK\u0001\u0002") + offset);
  return copy;
}

const link = zipSync({ "craps.ts": [new Uint8Array(Buffer.from("../b/craps.ts")), { os: 3, attrs: 0o120777 << 16 }] });
const nested = (depth: number): Uint8Array =>
  zip(depth === 1 ? { "craps.ts": RIGHT } : { "in.zip": nested(depth - 1) });

test.each<[string, Files, string]>([
  ["a path that climbs out", { "a/../b/craps.ts": "// Not b's." }, "its path leads out of the zip"],
  ["one in the student's own zip", { "a.zip": zip({ "..\\..\\craps.ts": RIGHT }) }, "its path leads out of the zip"],
  [
    "an absolute path",
    { "a.zip": zip({ "/work/craps.ts": RIGHT, "C:\\craps.ts": RIGHT }) },
    "its path leads out of the zip",
  ],
  ["a link", { "a.zip": link }, "it is a link"],
  ["a password", { "a.zip": withFlag(zip({ "craps.ts": RIGHT }), 8, 1) }, "locked with a password"],
  ["an unusual compression", { "a.zip": withFlag(zip({ "craps.ts": RIGHT }), 10, 14) }, "compressed in an unusual way"],
  [
    "a wrong checksum",
    { "a.zip": withFlag(zip({ "craps.ts": RIGHT }), 16, 0) },
    "a.zip was left out because it is damaged",
  ],
  ["a zip cut short", { "a.zip": zip({ "craps.ts": RIGHT }).subarray(0, 200) }, "it is damaged"],
  ["zips nested too deeply", { "a.zip": nested(4) }, "it is a zip inside 3 other zips"],
  ["folders nested too deeply", { [`a/${"x/".repeat(30)}craps.ts`]: RIGHT }, "more than 24 folders deep"],
  ["an endless name", { "a.zip": zip({ ["1_".repeat(30_000)]: RIGHT }) }, "its name is longer than 500"],
  ["too many files", many(MAX_FILES, (n) => `a/${n}.ts`), "more than 2,000 files"],
  ["too much source", { "a.zip": zip(many(70, (n) => `${n}.ts`, " ".repeat(MAX_FILE_BYTES))) }, "more than 16 MB"],
  ["another kind of archive", { "a.rar": "Rar!" }, "the only archives that are opened are zips"],
])("%s is refused for that student alone", async (_, files, reason) => {
  expect(await readBesideClassmates(files)).toContain(reason);
});

test.each<[string, Files, string]>([
  ["zips nested to the limit", { "a.zip": nested(3) }, "in.zip/in.zip/craps.ts"],
  [
    "a Mac's extra files",
    { "a.zip": zip({ "craps.ts": RIGHT, "._craps.ts": "", "__MACOSX/._craps.ts": "" }) },
    "craps.ts",
  ],
  [
    "bytes after the end of a zip",
    { "a.zip": Buffer.concat([zip({ "craps.ts": RIGHT }), Buffer.from("\r\n")]) },
    "craps.ts",
  ],
  ["backslashes for slashes", { "a.zip": zip({ "work\\craps.ts": RIGHT }) }, "work/craps.ts"],
  [
    "a large node_modules",
    { "a/craps.ts": RIGHT, ...many(MAX_FILES + 1, (n) => `a/node_modules/${n}.ts`) },
    "craps.ts",
  ],
])("%s: read", async (_, files, paths) => {
  expect(await readBesideClassmates(files)).toBe(paths);
});

describe("a tar", () => {
  const tar = (files: Files) =>
    packTar(
      Object.entries(files).map(([name, body]) => ({
        header: { name, size: Buffer.from(body).length },
        body: new Uint8Array(Buffer.from(body)),
      })),
    );

  test.each([
    ["a.tar", false],
    ["a.tgz", true],
    ["a.TAR.GZ", true],
    ["a.tar.gz", false],
    ["a/work.tar-1.gz", true],
  ])("%s is read (gzip: %s)", async (name, hasGzip) => {
    const bytes = await tar({ "./craps.ts": RIGHT, "./._craps.ts": "", "node_modules/x.ts": "", "in.zip": nested(1) });
    const paths = await readBesideClassmates({ [name]: hasGzip ? gzipSync(bytes) : bytes });
    expect(paths.replaceAll("work.tar-1.gz/", "")).toBe("craps.ts\nin.zip/craps.ts");
  });

  test("has the limits of a zip", async () => {
    const link = await packTar([{ header: { name: "craps.ts", size: 0, type: "symlink", linkname: "../b/craps.ts" } }]);
    const refusals: [Uint8Array | string, string][] = [
      [link, "it is a link"],
      [await tar({ "../b/craps.ts": "" }), "its path leads out"],
      [await tar({ "/b/craps.ts": "" }), "its path leads out"],
      [gzipSync(await tar({ "craps.ts": RIGHT })).subarray(0, 200), "it is damaged"],
      [(await tar({ "craps.ts": RIGHT })).subarray(0, 700), "it is damaged"],
      [RIGHT, "not really a tar"],
      ["", "it is empty"],
    ];
    for (const [bytes, reason] of refusals) expect(await readBesideClassmates({ "a.tgz": bytes })).toContain(reason);
  });
});

test("a huge file is unpacked only as far as it takes to know that", async () => {
  const { handIns } = await openZipOf({ "craps.ts": Buffer.alloc(20_000_000, " ") });
  expect((await handIns[0].read()).files[0].bytes.length).toBe(MAX_FILE_BYTES + 1);
});

test("a link on disk is not followed", async () => {
  const root = temporaryFolder({ ...CLASSMATES, "a/notes.txt": "" });
  fs.symlinkSync(path.join(root, "b"), path.join(root, "a", "src"), "junction");
  expect((await contentsOf(openDownload(root, assignment))).a).toEqual([
    "notes.txt",
    "src was left out because it is a link, and links are not followed.",
  ]);
});

test.each([
  ["utf8", ["Étudiante 1", "学生 2"]],
  ["cp850", ["Étudiante 1", "Schüler 2"]],
  ["cp866", ["Студент 1", "Ученица 2"]],
  ["euc-kr", ["학생 1", "수강생 2"]],
  ["gbk", ["王伟 2", "学生 1"]],
  ["shift_jis", ["学生 1", "発表者 2"]],
])("names in %s are read without the zip saying so", async (encoding, names) => {
  const raw = names.map((name) => iconv.encode(name, encoding));
  const standIns = raw.map((bytes, n) => "XY"[n].repeat(bytes.length));
  let text = Buffer.from(zip(Object.fromEntries(standIns.map((name) => [`${name}/craps.ts`, RIGHT])))).toString(
    "latin1",
  );
  standIns.forEach((name, n) => (text = text.replaceAll(name, raw[n].toString("latin1"))));
  expect(Object.keys(await contentsOf(openZipOf(Buffer.from(text, "latin1"))))).toEqual(names.sort());
});

test("an accent that a Mac stores apart gives the same id", async () => {
  expect(Object.keys(await contentsOf(openZipOf({ "E\u0301lève/craps.ts": RIGHT, ...CLASSMATES })))).toContain(
    "\u00c9lève",
  );
});
