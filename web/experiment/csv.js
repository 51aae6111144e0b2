/** A spreadsheet would run a text that begins like a formula. @param {string | number | undefined} value */
function cell(value) {
  if (typeof value !== "string") return String(value ?? "");
  const inert = /^[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** With a byte order mark, by which Excel knows it for UTF-8. @param {(string | number | undefined)[][]} rows */
export function csv(rows) {
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
