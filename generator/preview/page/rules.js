// The Rules view: the values that many pieces share, beside the pieces and pages that a change touches.

import { app, emit, on } from "./app.js";
import { $, $$, element, reconcile } from "./dom.js";
import { focusField, readable, showFields } from "./fields.js";
import { editionQuery, postJson } from "./server.js";
import { state } from "./state.js";

const form = $("#rules");
let sections = [];
let loadedFor = "";
let shownFor = "";
let wanted = null; // the path of the value to go to

async function load() {
  const [edition] = app.editions;
  if (edition?.view !== "rules") return;
  if (loadedFor !== edition.game) {
    loadedFor = edition.game;
    const fresh = await postJson("rules", editionQuery(edition)).catch(() => sections);
    // While a file cannot be read, the fields stay.
    if (!edition.outdated || !sections.length || shownFor !== edition.game) sections = fresh;
    shownFor = edition.game;
  }
  show();
  if (wanted) goTo(wanted);
}

// Values that differ only in their last key share a row: a table by players, or a table's row.
function rowsOf(values) {
  const rows = new Map();
  for (const value of values) {
    const path = value.path.slice(value.path[1] === "back" ? 1 : 2);
    const key = path.length > 1 ? path.slice(0, -1).join("\n") : `\n${value.path}`;
    if (!rows.has(key)) rows.set(key, { key, title: path.slice(0, -1).map(readable).join(" › "), cells: [] });
    rows.get(key).cells.push({ value, name: path.at(-1) });
  }
  const counts = app.editions[0].player_counts.map(String);
  for (const row of rows.values()) {
    const names = row.cells.map(({ name }) => name);
    const isList = names.every((name, index) => name === String(index + 1));
    row.byPlayers = row.title && counts.every((count) => names.includes(count)) && (!isList || names.length === counts.length);
  }
  return [...rows.values()];
}

function show() {
  const terms = state.search.toLowerCase().replaceAll("_", " ").split(/\s+/).filter(Boolean);
  const matches = (title) => ({ path, text }) =>
    terms.every((term) => [title, ...path.slice(2), text].join(" ").toLowerCase().replaceAll("_", " ").includes(term));
  const shown = sections
    .map(({ title, values }) => ({ title, rows: rowsOf(values.filter(matches(title))) }))
    .filter(({ rows }) => rows.length);
  const createSection = ({ title }) => element("section", {}, element("h2", { dir: "auto" }, title), element("div"));
  reconcile($("div", form), shown, ({ title }) => title, createSection, (section, { rows }) =>
    reconcile(section.lastChild, rows, ({ key }) => key, createRow, updateRow));
  $(".none", form).hidden = shown.length > 0;
  $(".none", form).textContent = terms.length
    ? `Nothing matches “${state.search}”.`
    : "This game has no rules yet. Name its numbers under “rules:” in game.yaml, and they appear here.";
}

const createRow = ({ title }) => title
  ? element("fieldset", { className: "row" }, element("legend", {}, title, element("small", { dir: "auto" })), element("div", { className: "cells" }))
  : element("div", { className: "single" }, element("div"));

function updateRow(node, { cells, byPlayers }) {
  const label = (name) => (byPlayers ? `${name} player${name === "1" ? "" : "s"}` : readable(name));
  // Values on one line of the file share its comment.
  const comments = new Set(cells.map(({ value }) => value.comment));
  const shared = $("legend small", node) && comments.size === 1;
  if (shared) $("legend small", node).textContent = cells[0].value.comment;
  showFields(node.lastChild, cells.map(({ value, name }) =>
    ({ value, label: label(name), players: byPlayers && name, comment: !shared && value.comment })));
}

function goTo(path) {
  const common = ({ entry }) => path.findIndex((part, index) => entry.value.path[index] !== part) >>> 0;
  const fields = $$(".field", form).filter((field) => common(field) > 1);
  const best = Math.max(...fields.map(common));
  const found = fields.filter((field) => common(field) === best);
  wanted = null;
  focusField(found.find(({ entry }) => entry.players === String(app.editions[0].players)) ?? found[0]);
}

// An entry for another number of players touches nothing in this edition, so go to that one.
form.addEventListener("focusin", ({ target }) => {
  const players = target.closest(".field")?.entry.players;
  const { player_counts: counts, players: now } = app.editions[0];
  if (counts.includes(+players) && +players !== now) emit("choose", { players });
});
on("reveal", (path) => {
  wanted = path;
  emit("choose", { view: "rules", search: "" });
});
on("saved", (update) => sections.flatMap(({ values }) => values).forEach(update));
on("files", () => (loadedFor = ""));
on("shown", load);
for (const signal of ["edits", "redraw"]) on(signal, () => app.editions[0]?.view === "rules" && show());
