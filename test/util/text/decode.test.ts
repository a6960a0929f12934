import fc from "fast-check";
import iconv from "iconv-lite";
import { decodeText } from "../../../grader/util/text/decode.js";

const SHORT_TEXTS = ["", "é", "José", "id,name\n1,Müller", "1,Zoë\r\n", "O’Brien,€5\n", '<meta charset="utf-8">é\n'];

test.each([
  ["utf8", false],
  ["utf8", true],
  ["utf16le", true],
  ["utf16be", true],
  ["windows-1252", false],
])("short texts in %s are read (byte order mark: %s)", (encoding, addBOM) => {
  expect(SHORT_TEXTS.map((text) => decodeText(iconv.encode(text, encoding, { addBOM })))).toEqual(SHORT_TEXTS);
});

test.each(["utf8", "windows-1252"])("one accent at the end of a long file in %s is read", (encoding) => {
  const text = `${"let a = 1;\n".repeat(30_000)}// dés\n`;
  expect(decodeText(iconv.encode(text, encoding)).slice(-7)).toBe("// dés\n");
});

test("UTF-8 is never taken for anything else", () => {
  const start = fc.constantFrom("", "BM", "ID3", "\x1b[0m", '<meta charset="windows-1252">');
  const text = fc.tuple(start, fc.string({ unit: "grapheme" })).map((parts) => parts.join(""));
  fc.assert(fc.property(text, (one) => decodeText(Buffer.from(one)) === one));
});
