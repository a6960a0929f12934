// Moodle keeps a worksheet's feedback comments as HTML.

/** A cell that has the markers' comments after whatever was already written in Moodle. */
export function commentsCell(comments: string[], present = ""): string {
  const added = comments.filter((text) => !bareText(present).includes(bareText(asHtml(text)) || text)).map(asHtml);
  return [present, ...added].filter(Boolean).join("<br>");
}

/** A first letter that would start a formula in a spreadsheet is spelled as an entity too. */
function asHtml(text: string): string {
  return text.replace(/[&<>]|^[=+\-@]/g, (letter) => `&#${letter.charCodeAt(0)};`).replaceAll("\n", "<br>");
}

/** Moodle takes the markup out when it makes a worksheet, so an imported comment is known by its letters alone. */
function bareText(html: string): string {
  return html.replace(/<br>|&#?\w+;|[^\p{L}\p{N}]/gu, "");
}
