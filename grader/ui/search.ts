// Finding a person by what someone types, on any keyboard and with the name either way round.

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ħ: "h",
  ı: "i",
  ŋ: "n",
  ŧ: "t",
  ə: "e",
  ς: "σ",
};

/** Lower case without accents. Apostrophes go, so that "obrien" finds "O’Brien", and other punctuation parts words. */
export function searchText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’ʻʼ`]/gu, "")
    .replace(/[^a-z\d]/gu, (letter) => PLAIN[letter] ?? (/[\p{P}\s]/u.test(letter) ? " " : letter));
}

/** Tells whether a `searchText` has every word of the query, in any order. */
export function matcherFor(query: string): (text: string) => boolean {
  const words = searchText(query).split(" ");
  return (text) => words.every((word) => text.includes(word));
}
