/** A table as a file that Excel opens properly. */

// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK = "\ufeff";
const STARTS_A_FORMULA = /^[=+\-@\t\r]/;

/**
 * Where the decimal mark is a comma, Excel expects semicolons between the cells.
 * @param {(string | number)[][]} rows
 * @param {string} locale
 */
export function toCsv(rows, locale) {
  const [mark, separator] = (0.5).toLocaleString(locale).includes(",") ? ",;" : ".,";
  const lines = rows.map((row) => row.map((value) => toCell(value, mark)).join(separator));
  return `${BYTE_ORDER_MARK}${lines.join("\r\n")}\r\n`;
}

/** @param {string | number} value @param {string} mark */
function toCell(value, mark) {
  if (typeof value === "number") return String(value).replace(".", mark);
  const inert = STARTS_A_FORMULA.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}
