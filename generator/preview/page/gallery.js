// The items in their groups, the list of contents, and the close-up.

import { $, $$, counted, element, reconcile, setData, setVariables } from "./dom.js";
import { loadPictures } from "./pictures.js";
import { showSides } from "./sides.js";
import { updateState, state } from "./state.js";

const SCALES = { pieces: 0.86, sheets: 0.335, rulebook: 0.68 };
const EMPTY_MESSAGES = {
  pieces: "This edition has no pieces.",
  sheets: "This edition has no sheets.",
  rulebook: "This game has no rulebook. Start one as rulebook.md, beside its game.yaml.",
};
const gallery = $("#gallery");
const closeUp = $("#close-up");
let editions = [];
let rows = []; // the items that match the search; a row has one item for each edition shown
let before = false;

const normalized = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s\u00ad\ufe0f]/g, "");
const first = (row) => row.find(Boolean);
const isChanged = (row) => row.some((item) => item?.change);
export const figures = () => $$(".item");
export const figure = (id) => figures().find((node) => node.key === id);

export function showBefore(on) {
  if (before === on) return;
  before = on;
  showGallery();
}

export function showGallery(fresh = editions) {
  editions = fresh;
  if (!editions.length) return;
  const byId = editions.map(({ items }) => new Map(items.map((each) => [each.id, each])));
  const ids = [...new Set(byId.flatMap((items) => [...items.keys()]))];
  const terms = state.search.split(/\s+/).map(normalized).filter(Boolean);
  const all = ids.map((id) => byId.map((items) => items.get(id)));
  rows = terms.length ? all.filter((row) => matches(row, terms)) : all;

  const groups = new Map();
  for (const row of rows) {
    const { group, group_title: title } = first(row);
    if (!groups.has(group)) groups.set(group, { group, title, rows: [] });
    groups.get(group).rows.push(row);
  }
  document.body.classList.toggle("with-bleed", state.guides.includes("bleed"));
  setVariables(gallery, { zoom: state.zoom / 100, scale: SCALES[editions[0].view] });
  reconcile($("#groups"), [...groups.values()], groupKey, createGroup, updateGroup);
  reconcile($("#contents"), [...groups.values()], groupKey, createLink, updateLink);
  if (!$('.item[tabindex="0"]')) $(".item")?.setAttribute("tabindex", 0);

  const failed = editions[0].errors && "Nothing can be shown until the errors below are mended.";
  $("#empty").hidden = rows.length > 0;
  $("#empty").textContent = all.length ? `Nothing matches “${state.search}”.` : failed || EMPTY_MESSAGES[editions[0].view];
  showChanges(all);
  showCloseUp(all.find((row) => first(row).id === state.open));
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

function createGroup() {
  const heading = element("h2", {}, element("bdi"), element("small"));
  return element("section", {}, heading, element("div", { className: "items" }));
}

function updateGroup(section, { title, rows }) {
  const copies = rows.reduce((sum, row) => sum + first(row).copies, 0);
  const sizes = new Set(rows.map((row) => size(first(row))));
  const amount = editions[0].view === "pieces"
    ? `${counted(rows.length, "design")} · ${copies} in the box`
    : counted(rows.length, first(rows[0]).name.split(" ")[0].toLowerCase());
  $("bdi", section).textContent = title;
  $("small", section).textContent = [amount, ...(sizes.size === 1 ? sizes : [])].join(" · ");
  reconcile($(".items", section), rows, (row) => first(row).id, createFigure, updateFigure);
}

const size = ({ front }) => `${front.size.map((length) => +length.toFixed(1)).join(" × ")} mm`;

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
  const mark = faulty ? "error" : before && change === "changed" ? "before" : change;
  node.classList.toggle("changed", Boolean(change));
  node.classList.toggle("faulty", faulty);
  setData(node, "mark", mark);
  setData(node, "id", id);
  node.ariaLabel = mark ? `${names}, ${mark}` : names;
  $("span", node).textContent = names;
  $("small", node).textContent = copies > 1 ? `×${copies}` : "";
  const sides = editions[0].view === "rulebook" ? "front" : state.side;
  showRow($(".sides", node), node, row, sides === "both" ? ["front", "back"] : [sides]);
}

function showRow(node, sized, row, names) {
  const shown = names.flatMap((name) => row.flatMap((item, index) => {
    if (!item) return [];
    const side = ((before && item.before) || item)[name];
    if (!side && names.length > 1) return [];
    const label = editions.length > 1 ? editions[index].language : "";
    return [{ ...item.front, key: `${index} ${name}`, label, shape: item.shape, side }];
  }));
  showSides(node, sized, shown);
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

function showChanges(all) {
  const changed = all.filter(isChanged).length;
  const { removed } = editions[0];
  const counts = [changed && `${changed} changed`, removed.length && `${removed.length} removed`];
  const button = $("#changes");
  button.textContent = counts.filter(Boolean).join(", ");
  button.hidden = !button.textContent;
  button.title = removed.length ? `Removed: ${removed.join(", ")}` : "Go to the next change (C)";
}

function showCloseUp(row) {
  if (!row) {
    if (closeUp.open) closeUp.close();
    return;
  }
  const item = first(row);
  if (!closeUp.open) closeUp.showModal();
  const stage = $(".stage", closeUp);
  reconcile(stage, [item.id], (id) => id, () => element("div", { className: "sides" }));
  const oneSideOnly = editions.length > 1 && state.side !== "both" && item.back;
  showRow(stage.firstChild, stage, row, oneSideOnly ? [state.side] : ["front", "back"]);
  $("h2", closeUp).textContent = item.name;
  const facts = item.place
    ? [["id", item.id], ["file", item.place], ["count", String(item.copies)]]
    : [["file", item.group]];
  const fields = item.fields.map(([name]) => {
    const values = row.map((each) => each?.fields.find(([other]) => other === name)?.[1]);
    return [name, [...new Set(values.filter(Boolean))].join("\n")];
  });
  $("dl", closeUp).replaceChildren(...[...facts, ["size", size(item)], ...fields].flatMap(
    ([name, value]) => [element("dt", {}, name), element("dd", { dir: "auto" }, value)]));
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
gallery.addEventListener("click", ({ target }) => {
  const node = target.closest(".item");
  if (node) open(node.key);
});
gallery.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".item")) return;
  $('.item[tabindex="0"]')?.setAttribute("tabindex", -1);
  target.tabIndex = 0;
});
closeUp.addEventListener("close", () => {
  if (closeUp.open) return;
  figure(state.open)?.focus();
  $(".stage", closeUp).replaceChildren();
  updateState({ open: "" });
});
for (const button of $$("[data-step]")) button.onclick = () => stepCloseUp(+button.dataset.step);
addEventListener("resize", loadPictures);
