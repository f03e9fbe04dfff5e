// A set as a table, to change many pieces at once.

import { app, on } from "./app.js";
import { $, $$, element, reconcile } from "./dom.js";
import { setEdit } from "./edits.js";
import { readable, showFields } from "./fields.js";
import { changePiece } from "./pieces.js";
import { editionQuery, postJson } from "./server.js";

const PAGE = 50;
const dialog = $("#table");
const sets = $("select", dialog);
/** @type {{sets: string[], set: string, total: number, rows: {id: string, values: any[]}[]}} */
let table = { sets: [], set: "", total: 0, rows: [] };
/** @type {string[]} */
let columns = [];
let start = 0;
let asked = 0;
let isOutdated = false;

/** @param {any} value */
const columnOf = ({ path }) => path.slice(1).join(" · ");

/** @param {string} name */
export function openTable(name) {
  [table, start] = [{ ...table, set: name, rows: [] }, 0];
  show();
  if (!dialog.open) dialog.showModal();
  load();
}

async function load() {
  const turn = (asked += 1);
  const answer = await postJson("table", { ...editionQuery(app.editions[0]), set: table.set, start }).catch(() => undefined);
  // While the set's file cannot be read, its rows stay.
  if (turn !== asked || !dialog.open || !answer || (table.rows.length && (answer.set !== table.set || !answer.rows.length))) return;
  table = answer;
  const values = table.rows.flatMap((row) => row.values);
  const filled = new Set(values.filter(({ is_own: isOwn }) => isOwn).map(columnOf));
  const rank = (/** @type {string} */ name) => (name === "name" ? 0 : filled.has(name) ? 1 : 2);
  const fresh = [...new Set(values.map(columnOf))].sort((a, b) => rank(a) - rank(b));
  const isSame = $("tbody tr", dialog) && fresh.length === columns.length && fresh.every((name) => columns.includes(name));
  if (!isSame) columns = fresh;
  show();
}

function show() {
  reconcile(sets, table.sets, (name) => name, (value) => element("option", { value }, value));
  sets.value = table.set;
  reconcile($("thead tr", dialog), ["", ...columns], (name) => name, (name) => (name
    ? element("th", { scope: "col" }, name === "count" ? "Copies" : readable(name))
    : element("th", {}, element("input", { type: "checkbox", ariaLabel: "All rows", onchange: tickAll }))));
  // By position, so that a row keeps the caret when its name gives it another id.
  reconcile($("tbody", dialog), table.rows, (row) => `${table.set} ${start + table.rows.indexOf(row)}`, () => element("tr"), showRow);
  $(".range", dialog).textContent = `${Math.min(start + 1, table.total)}–${start + table.rows.length} of ${table.total}`;
  for (const button of $$("[data-page]", dialog)) button.disabled = !(nextStart(button) >= 0 && nextStart(button) < table.total);
}

/** @param {any} node @param {{id: string, values: any[]}} row */
function showRow(node, row) {
  node.row = row;
  const create = (/** @type {string} */ name) => (name ? element("td") : element("td", { className: "row-tools" },
    element("input", { type: "checkbox" }),
    ...[["duplicate", "+"], ["remove", "✕"]].map(([action, sign]) =>
      element("button", { title: readable(action), ariaLabel: `${readable(action)} the row`, onclick: () => changePiece(action, node.row.id) }, sign))));
  reconcile(node, ["", ...columns], (name) => name, create, (cell, name) => {
    if (!name) return void (cell.firstChild.ariaLabel = row.id);
    const value = row.values.find((each) => columnOf(each) === name);
    const together = () => (isTicked(node) ? $$("tbody tr", dialog).filter(isTicked) : [node]).flatMap((each) => valueAt(each.row, name) ?? []);
    showFields(cell, value ? [{ value, label: `${name} of ${row.id}`, together }] : []);
  });
}

const isTicked = (/** @type {HTMLElement} */ row) => $(".row-tools input", row).checked;
const tickAll = (/** @type {any} */ { target }) => $$(".row-tools input", dialog).forEach((box) => (box.checked = target.checked));
const nextStart = (/** @type {any} */ button) => start + PAGE * button.dataset.page;

/** @param {{values: any[]} | undefined} row @param {string} name */
const valueAt = (row, name) => row?.values.find((each) => columnOf(each) === name && !each.read_only);

// Cells from a spreadsheet program fill the table from this cell on.
dialog.addEventListener("paste", (/** @type {any} */ event) => {
  const [cell, text] = [event.target.closest("td"), event.clipboardData.getData("text/plain")];
  const isCells = text.includes("\t") || (text.trim().includes("\n") && event.clipboardData.getData("text/html").includes("<table"));
  if (!cell || !isCells) return;
  event.preventDefault();
  let [row, column] = [table.rows.indexOf(cell.parentNode.row), cell.cellIndex - 1];
  for (const [, quoted, bare, end] of `${text.replace(/\r?\n$/, "")}\n`.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\r\n]*))(\t|\r?\n)/g)) {
    const value = valueAt(table.rows[row], columns[column]);
    if (value) setEdit(value, quoted?.replaceAll('""', '"') ?? bare);
    [row, column] = end === "\t" ? [row, column + 1] : [row + 1, cell.cellIndex - 1];
  }
});
for (const button of $$("[data-page]", dialog)) button.onclick = () => ((start = nextStart(button)), load());
dialog.onclose = () => dialog.open || $("tbody", dialog).replaceChildren();
sets.onchange = () => openTable(sets.value);
$(".add", dialog).onclick = () => changePiece("add", table.set);
$("#open-table").onclick = () => openTable(table.set);
on("saved", (update) => ((asked += 1), table.rows.flatMap(({ values }) => values).forEach(update)));
on("shown", () => dialog.open && isOutdated && ((isOutdated = false), load()));
on("files", () => (isOutdated = true));
on("edits", () => dialog.open && show());
