// The class report's one script: it sorts and searches the table, and opens a student's feedback.
const table = document.querySelector("#class");
const search = document.querySelector("#search");
const dialog = document.querySelector("dialog");
const article = document.querySelector("#feedback");
const previous = document.querySelector("#previous");
const next = document.querySelector("#next");
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(undefined, { numeric: true });
const rows = [...table.tBodies[0].rows].map((element, student) => {
  const words = [...element.querySelectorAll("th, .words")].map((cell) => cell.textContent);
  return { element, student, words: folded(words.join(" ")) };
});
let listed = rows;
let opened;
/** So that "etudiante" finds "Étudiante". */
function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}
function showMatches() {
  const wanted = folded(search.value).split(/\s+/);
  listed = rows.filter(({ words }) => wanted.every((word) => words.includes(word)));
  // Emptied first, because moving rows one by one within a long table is slow.
  table.tBodies[0].replaceChildren();
  table.tBodies[0].append(...listed.map(({ element }) => element));
  document.querySelector("#shown").textContent = search.value === "" ? "" : `${listed.length} of ${rows.length}`;
}
function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const texts = new Map(rows.map((row) => [row, row.element.cells[heading.cellIndex].textContent]));
  const pointsIn = (text) => (/^\d/.test(text) ? Number(text) : -1);
  const compare = heading.matches(".points") ? (a, b) => pointsIn(a) - pointsIn(b) : collator.compare;
  rows.sort((a, b) => direction * compare(texts.get(a), texts.get(b)) || a.student - b.student);
  showMatches();
}
/** Who comes before or after the open student, as the table is sorted and searched now. */
function neighbour(step) {
  const place = listed.findIndex(({ student }) => student === opened);
  return place < 0 ? undefined : listed[place + step]?.student;
}
async function openFeedback(student) {
  if (student === undefined) return;
  opened = student;
  const packed = atob(document.querySelector(`#packed-${student}`).textContent);
  const bytes = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]);
  const html = await new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).text();
  if (opened !== student) return;
  // It was escaped when the report was made, like the rest of the page.
  article.innerHTML = html;
  previous.disabled = neighbour(-1) === undefined;
  next.disabled = neighbour(1) === undefined;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}
search.addEventListener("input", showMatches);
for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
document.querySelector("#show-all").addEventListener("click", () => table.classList.add("whole"));
previous.addEventListener("click", () => openFeedback(neighbour(-1)));
next.addEventListener("click", () => openFeedback(neighbour(1)));
document.querySelector("#close").addEventListener("click", () => dialog.close());
document.addEventListener("click", ({ target }) => {
  const student = target.closest("[data-student]")?.dataset.student;
  if (student !== undefined) void openFeedback(Number(student));
  else if (target === dialog) dialog.close();
});
// A browser may have put the last search back.
if (search.value !== "") showMatches();
export {};
