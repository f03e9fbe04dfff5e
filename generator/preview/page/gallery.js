// The items in their groups, the list of contents, and the marks of what changed.

import { app, emit, on, translatedEdition } from "./app.js";
import { showCloseUp } from "./close-up.js";
import { $, $$, counted, element, reconcile, setData, setVariables } from "./dom.js";
import { focusAt } from "./panel.js";
import { loadPictures } from "./pictures.js";
import { changePiece } from "./pieces.js";
import { openTable } from "./table.js";
import { first, showRow, sizeText } from "./sides.js";
import { updateState, state } from "./state.js";

const SCALES = { pieces: 0.86, sheets: 0.335, rulebook: 0.68, rules: 0.62 };
const EMPTY_MESSAGES = {
  pieces: "This edition has no pieces.",
  sheets: "This edition has no sheets.",
  rulebook: "This game has no rulebook. Start one as rulebook.md, beside its game.yaml.",
  rules: "Change a value to see the pieces and pages that it touches.",
};
const gallery = $("#gallery");
let editions = [];
let awaited = ""; // a new piece, which opens when it arrives
let all = [];
let rows = []; // the items that match the search; a row has one item for each edition shown

// People type no accents or vowel marks, and only straight quotes and hyphens.
const normalized = (text) => text.normalize("NFKD").toLowerCase().replace(/[\s\p{Mn}\p{Cf}\u0640]/gu, "")
  .replace(/[‘’‚ʼ]/g, "'").replace(/[“”„«»]/g, '"').replace(/[\p{Pd}−]/gu, "-");
const isChanged = (row) => row.some((item) => item?.change);
export const figures = () => $$(".item");
export const figure = (id) => figures().find((node) => node.key === id);

export function showBefore(shown) {
  if (app.showsBefore === shown) return;
  app.showsBefore = shown;
  for (const button of $$(".before")) button.ariaPressed = shown;
  showGallery();
}

export function showGallery() {
  ({ editions } = app);
  if (!editions.length) return;
  const byId = editions.map(({ items }) => new Map(items.map((each) => [each.id, each])));
  const ids = [...new Set(byId.flatMap((items) => [...items.keys()]))];
  const terms = state.search.split(/\s+/).map(normalized).filter(Boolean);
  const { view } = editions[0];
  all = ids.map((id) => byId.map((items) => items.get(id)));
  rows = terms.length && view !== "rules" ? all.filter((row) => matches(row, terms)) : all;

  const groups = new Map();
  for (const row of rows) {
    const { group, group_title: title } = first(row);
    if (!groups.has(group)) groups.set(group, { group, title, rows: [] });
    groups.get(group).rows.push(row);
  }
  document.body.classList.toggle("with-bleed", state.guides.includes("bleed"));
  setVariables(gallery, { zoom: state.zoom / 100, scale: SCALES[view] });
  document.body.dataset.view = view;
  reconcile($("#groups"), [...groups.values()], groupKey, createGroup, updateGroup);
  reconcile($("#contents"), [...groups.values()], groupKey, createLink, updateLink);
  if (!$('.item[tabindex="0"]')) $(".item")?.setAttribute("tabindex", 0);

  const failed = editions[0].errors && view !== "rules" && "Nothing can be shown until the errors below are mended.";
  const untouched = view === "rules" && editions[0].caused && (editions[0].outdated
    ? "With this value the game has an error, which is shown below."
    : "This changes nothing that is printed in this edition.");
  $("#empty").hidden = rows.length > 0;
  $("#empty").textContent = all.length ? `Nothing matches “${state.search}”.` : failed || untouched || EMPTY_MESSAGES[view];
  showChanges();
  const added = all.find((row) => `${first(row).id}/`.startsWith(`${awaited}/`));
  if (added) updateState({ open: first(added).id }), (awaited = "");
  const opened = all.find((row) => first(row).id === state.open);
  if (state.open && !opened && view === state.view) updateState({ open: "" });
  showCloseUp(opened);
  markCurrentGroup();
  loadPictures();
}

function matches(row, terms) {
  const texts = row.filter(Boolean).flatMap((each) =>
    [each.id, each.name, each.group_title, each.text, ...each.fields.map(([, value]) => value)]);
  const whole = normalized(texts.join("|"));
  return terms.every((term) => whole.includes(term));
}

const groupKey = ({ group }) => `${editions[0].game}/${group}`;

function createGroup({ group }) {
  const heading = element("h2", {}, element("bdi"), element("small"));
  const button = (label, onclick) => element("button", { className: "for-editing", onclick }, label);
  heading.append(button("Add a piece", () => changePiece("add", group)), button("Table", () => openTable(group)));
  return element("section", {}, heading, element("div", { className: "items" }));
}

function updateGroup(section, { title, rows }) {
  const copies = rows.reduce((sum, row) => sum + first(row).copies, 0);
  const sizes = new Set(rows.map((row) => sizeText(first(row))));
  const amount = first(rows[0]).place
    ? `${counted(rows.length, "design")} · ${copies} in the box`
    : counted(rows.length, first(rows[0]).name.split(" ")[0].toLowerCase());
  section.classList.toggle("pages", !first(rows[0]).place);
  $("bdi", section).textContent = title;
  $("small", section).textContent = [amount, ...(sizes.size === 1 ? sizes : [])].join(" · ");
  reconcile($(".items", section), rows, (row) => first(row).id, createFigure, updateFigure);
}

function createFigure() {
  const caption = element("figcaption", {}, element("span", { dir: "auto" }), element("small"));
  const properties = { className: "item", tabIndex: -1, role: "button" };
  return element("figure", properties, element("div", { className: "sides" }), caption);
}

function updateFigure(node, row) {
  const { id, copies } = first(row);
  const names = [...new Set(row.filter(Boolean).map((each) => each.name))].join(" · ");
  const faulty = row.some((each) => each?.faulty);
  const change = row.find((each) => each?.change)?.change;
  const old = first(row).before?.copies ?? copies;
  const isUnsaved = change && editions.some(({ caused }) => caused);
  const own = row.flatMap((each) => each?.diagnostics ?? []).filter(({ code }) => code !== "translation");
  const toTranslate = faulty && translatedEdition() && !own.some(({ severity }) => severity === "error");
  const changeMark = app.showsBefore && change === "changed" ? "before" : isUnsaved ? "not saved" : change;
  const mark = toTranslate ? "to translate" : faulty ? "error" : changeMark ?? (own.length && "warning");
  node.classList.toggle("changed", Boolean(change));
  setData(node, "mark", mark);
  setData(node, "id", id);
  node.ariaLabel = mark ? `${names}, ${mark}` : names;
  $("span", node).textContent = names;
  $("small", node).textContent = old === copies ? (copies > 1 ? `×${copies}` : "") : app.showsBefore ? `×${old}` : `×${old} → ×${copies}`;
  const sides = first(row).group === "rulebook.pdf" ? "front" : state.side;
  showRow($(".sides", node), node, row, sides === "both" ? ["front", "back"] : [sides], Boolean(toTranslate));
}

function createLink(group) {
  const key = groupKey(group);
  const onclick = () => {
    const target = $(".item", $$("#groups section").find((section) => section.key === key));
    target.scrollIntoView();
    target.focus({ preventScroll: true });
  };
  return element("button", { onclick }, element("span", { dir: "auto" }), element("small"));
}

function updateLink(link, { title, rows }) {
  link.classList.toggle("changed", rows.some(isChanged));
  $("span", link).textContent = title;
  $("small", link).textContent = rows.length;
}

function showChanges() {
  const changed = all.filter(isChanged).length;
  const { removed } = editions[0];
  const counts = [changed && `${changed} changed`, removed.length && `${removed.length} removed`];
  const button = $("#changes");
  button.textContent = counts.filter(Boolean).join(", ");
  button.hidden = !button.textContent;
  $("header .before").hidden = !all.some((row) => row.some((item) => item?.before));
  $("#removed").hidden = !removed.length;
  $("#removed").textContent = `Removed: ${removed.join(", ")}`;
}

// Goes to the next mark, or else to the list of what was removed. A search that hides it ends.
export function nextChange() {
  const at = state.open || document.activeElement.closest(".item")?.key;
  const from = all.findIndex((row) => first(row).id === at);
  const later = all.slice(from + 1).find(isChanged);
  const showsRemoved = !later && editions[0]?.removed.length && !state.open && document.activeElement !== $("#removed");
  const next = later ?? all.find(isChanged);
  if (showsRemoved || !next) return $("#removed").focus();
  if (!rows.includes(next)) emit("choose", { search: "" });
  return state.open ? open(first(next).id) : figure(first(next).id).focus();
}

export function open(id) {
  updateState({ open: id });
  showGallery();
}

export function stepCloseUp(step) {
  const next = rows[rows.findIndex((row) => first(row).id === state.open) + step];
  if (next) open(first(next).id);
}

// The first item that is mostly on the screen.
export function firstVisible() {
  const { top } = gallery.getBoundingClientRect();
  return figures().find((node) => {
    const box = node.getBoundingClientRect();
    return box.top + box.height * 0.7 > top + 44;
  });
}

function markCurrentGroup() {
  const key = firstVisible()?.closest("section").key;
  for (const link of $$("#contents button")) link.ariaCurrent = link.key === key;
}

export function restoreScroll() {
  const node = figure(state.at);
  if (node) node.scrollIntoView();
  else gallery.scrollTop = 0;
}

let scrollTimer;
gallery.addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(() => {
    if (editions[0]?.view !== state.view) return;
    updateState({ at: (gallery.scrollTop && firstVisible()?.key) || "" });
    markCurrentGroup();
  }, 100);
});
gallery.addEventListener("click", ({ target, clientX, clientY }) => {
  const [node, side] = [target.closest(".item"), target.closest(".side")];
  if (side?.data && app.canEdit) {
    const { left, top, width } = side.getBoundingClientRect();
    const scale = side.data.size[0] / width;
    focusAt({ id: node.key, side: side.key, x: (clientX - left) * scale, y: (clientY - top) * scale });
  }
  if (node) open(node.key);
});
gallery.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".item")) return;
  $('.item[tabindex="0"]')?.setAttribute("tabindex", -1);
  target.tabIndex = 0;
});
for (const button of $$("[data-step]")) button.onclick = () => stepCloseUp(+button.dataset.step);
for (const button of $$(".before")) button.onclick = () => showBefore(!app.showsBefore);
$("#changes").onclick = nextChange;
on("added", (id) => ((awaited = id), showGallery()));
for (const signal of ["edits", "files"]) on(signal, () => showBefore(false));
on("closed", (id) => document.activeElement.matches("input, textarea, select") || figure(id)?.focus());
addEventListener("resize", loadPictures);
