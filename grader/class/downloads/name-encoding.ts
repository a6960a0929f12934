import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Windows writes a zip's names in its region's old encoding and does not say which. Each has its kind of word. */
const OLD_ENCODINGS: { encoding: string; word: RegExp; bytes?: RegExp }[] = [
  { encoding: "cp850", word: /^(?!.*[À-ÿ]{3})(?=.*[A-Za-z])(?:[A-ZÀ-Þ]?[a-zß-ÿ]+(?:[A-Z][a-zß-ÿ]+)*|[A-ZÀ-Þ]+)$/ },
  { encoding: "cp866", word: /^(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+)$/ },
  { encoding: "euc-kr", word: /^[\p{sc=Hangul}A-Za-z]+$/u, bytes: /^[^\x80-\xa0]*$/ },
  { encoding: "gbk", word: /^[\p{sc=Han}A-Za-z]+$/u, bytes: /^(?:[ -~]|[\xa1-\xfe]{2})*$/ },
  { encoding: "shift_jis", word: /^[\p{sc=Han}ぁ-ヿA-Za-z]+$/u },
  { encoding: "big5", word: /^[\p{sc=Han}A-Za-z]+$/u },
];
const ZIP_DEFAULT = "cp437";

/**
 * Decodes the names of one zip or folder: as UTF-8, or else in the old encoding that makes words of them all.
 * Among old names, one that is valid UTF-8 may be so by chance. It is believed only if `isMarkedUtf8`.
 */
export function decodeNames(names: Buffer[], isMarkedUtf8: (index: number) => boolean = () => true): string[] {
  const old = names.filter((name) => !isUtf8(name));
  const encoding = old.length > 0 ? guessEncoding(old) : ZIP_DEFAULT;
  // macOS stores an accent apart from its letter.
  return names.map((name, index) => {
    const isOld = !isUtf8(name) || (encoding !== ZIP_DEFAULT && !isMarkedUtf8(index));
    return (isOld ? iconv.decode(name, encoding) : name.toString()).normalize("NFC");
  });
}

function guessEncoding(names: Buffer[]): string {
  const guess = OLD_ENCODINGS.find(({ encoding, word, bytes }) =>
    names.every((name) => {
      const words = iconv.decode(name, encoding).split(/[ -@[-`{-~\u3000]+/);
      const readsWell = words.every((piece) => /^[A-Za-z]*$/.test(piece) || word.test(piece));
      return readsWell && (bytes?.test(name.toString("latin1")) ?? true);
    }),
  );
  return guess?.encoding ?? ZIP_DEFAULT;
}
