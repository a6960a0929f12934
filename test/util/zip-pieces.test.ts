import { strFromU8, strToU8, unzipSync } from "fflate";
import { zipPieces } from "../../grader/util/files/zip-pieces.js";

test("a zip gives out each page before it asks for the next", () => {
  const pages = ["Étudiante 1/feedback.html", "学生 2/feedback.html", "3.html"];
  let asked = 0;
  function* files(): Iterable<[string, Uint8Array]> {
    for (const name of pages) yield [name, strToU8(`page ${++asked}`)];
  }
  const pieces = Array.from(zipPieces(files()), (bytes) => ({ bytes, asked }));

  const whileFirstWasLatest = pieces.filter((piece) => piece.asked === 1).map(({ bytes }) => bytes);
  expect(Buffer.concat(whileFirstWasLatest).includes(pages[0])).toBe(true);
  const entries = unzipSync(new Uint8Array(Buffer.concat(pieces.map(({ bytes }) => bytes))));
  expect(pages.map((name) => strFromU8(entries[name]))).toEqual(["page 1", "page 2", "page 3"]);
});
