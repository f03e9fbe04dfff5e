// The close-up's panel with --edit: a piece's fields or its translations, linked to its printed texts.

import { app, isTranslation, on, translatedEdition } from "./app.js";
import { $, $$, element, setVariables } from "./dom.js";
import { allEdits, moveToPiece } from "./edits.js";
import { focusField, readable, showFields } from "./fields.js";
import { showLayout } from "./layout-mode.js";
import { showPictureHandle } from "./picture-focus.js";
import { pieceId } from "./pieces.js";
import { editionQuery, postJson } from "./server.js";
import { state } from "./state.js";
import { entryAt, loadEntries, showEntries } from "./translate.js";

const closeUp = $("#close-up");
const fields = $(".fields", closeUp);
const entries = $(".entries", closeUp);
const FIRST = ["name", "text"];
let item; // the open one
let form = { values: [], note: "" };
let texts = []; // for each edition: the regions and addresses of its printed texts
let extra = []; // addresses that were asked for, and that the item does not list
let order = [];
let front; // the boxes of its front, if it has a picture to drag
let wanted = null; // what to focus once its item is open: an `id`, with an `address` or a point
let loaded = { form: "", texts: "" };
let tab = "translate";

const isTranslating = () => Boolean(translatedEdition()) && tab === "translate";
const isDesigning = () => Boolean(item?.place) && tab === "layout";

export function showPanel(opened) {
  if (opened?.id !== item?.id) {
    extra = [];
    texts = [];
    order = [];
    front = undefined;
    form = { values: [], note: "" };
    loaded = { form: "", texts: "" };
    $(".sheet", closeUp).scrollTop = 0;
  }
  item = app.canEdit ? opened : undefined;
  show();
  if (item) load();
}

async function load() {
  const { id } = item;
  const editions = app.editions;
  const queries = editions.map((edition) => ({ ...editionQuery(edition), id }));
  const pictures = editions.map(({ items }) => items.find((each) => each.id === id)).map((each) => (each?.latest ?? each)?.front.picture);
  const fetchIfNew = async (name, key, fetch) => {
    if (loaded[name] === key) return undefined;
    loaded[name] = key;
    const answer = await fetch().catch(() => undefined);
    return loaded[name] === key && item?.id === id ? answer : undefined;
  };
  const fresh = await fetchIfNew("form", JSON.stringify(queries[0]), () => postJson("form", queries[0]));
  // While a file cannot be read, the fields stay.
  if (fresh?.values.length) form = fresh;
  await loadEntries();
  show();
  // While someone types, the pictures come first.
  if (texts.length) await new Promise((resolve) => setTimeout(resolve, 500));
  if (editions !== app.editions) return;
  const fetchTexts = () => Promise.all(queries.map((query) => postJson("texts", query, allEdits())));
  texts = (await fetchIfNew("texts", JSON.stringify([queries, pictures]), fetchTexts)) ?? texts;
  show();
  if (!form.values.some(({ path }) => path[1] === "focus")) return;
  front = (await fetchIfNew("front", JSON.stringify([queries, pictures]), () => postJson("boxes", queries[0], allEdits())))?.front ?? front;
  show();
}

function show() {
  // The fields have the new values, so they make way for the old ones.
  const isOn = Boolean(item) && !(app.showsBefore && item.before);
  const [translating, designing] = [isOn && isTranslating(), isOn && isDesigning()];
  const editing = isOn && !translating && !designing && form.values.length > 0;
  closeUp.classList.toggle("editing", app.canEdit);
  $(".modes", closeUp).hidden = !item || !(translatedEdition() || item.place) || state.view === "sheets";
  for (const radio of $$(".modes input", closeUp)) {
    radio.checked = radio.value === (isTranslating() ? "translate" : isDesigning() ? "layout" : "edit");
    radio.parentNode.hidden = { translate: !translatedEdition(), layout: !item?.place }[radio.value] ?? false;
  }
  $(".modes .original", closeUp).hidden = !translatedEdition();
  $(".facts", closeUp).hidden = translating || editing || designing;
  $(".piece-tools", closeUp).hidden = !editing || !item.place;
  for (const node of $$(".hint, .source-language", closeUp)) node.hidden = !translating;
  showLayout(designing ? item : undefined);
  showPictureHandle(editing ? front : undefined, form.values, item?.fields ?? []);
  $(".remark", closeUp).textContent = editing ? form.note : "";
  showFields(fields, editing ? fieldEntries() : []);
  showEntries(entries, translating ? addresses() : []);
  showRegions(isOn && !designing);
  focusWanted();
}

function addresses() {
  const listed = texts[app.editions.indexOf(translatedEdition())]?.addresses ?? [];
  // An entry keeps its place while the item is open, even if its text moves to another page.
  if (texts.length) order = [...new Set([...order, ...listed, ...extra])];
  return order;
}

function fieldEntries() {
  const shown = app.editions[0].items.find(({ id }) => id === item.id) ?? item;
  const results = new Map([...shown.fields, ["count", String(shown.copies)]]);
  const rank = ({ path, text, tile }) => (tile ? 4 : FIRST.includes(path[1]) ? 0 : path[1] === "count" ? 2 : text || path.length > 2 ? 1 : 3);
  const ordered = [...form.values].sort((a, b) => rank(a) - rank(b));
  return ordered.map((value) => {
    const [group, name, ...rest] = value.path;
    if (group === "rulebook") return { value, label: name.startsWith("rulebook:heading.") ? "Heading" : "Text" };
    const tile = value.tile ? [readable(value.tile.split("/")[1])] : [];
    const label = [...tile, name === "count" ? "Copies" : readable(name), ...rest].join(" · ");
    const isNew = rest.length && !value.text;
    return { value, label, result: rest.length || value.tile ? "" : results.get(name), placeholder: isNew ? "Add one" : name === "count" ? "1" : undefined };
  });
}

// The input that belongs to a printed text.
function inputFor({ address, subject }) {
  if (isTranslating()) return $$(".entry", entries).find(({ entry }) => entry.address === address);
  return $$(".field", fields).find(({ entry }) => entry.value === valueOf({ subject }));
}

function valueOf({ subject }) {
  return form.values.find((value) => {
    const path = value.path.slice(1).join(".");
    const name = value.path[0] === "rulebook" ? path : `${value.tile ?? item.id}.${path}`;
    return `${name}.`.startsWith(`${subject}.`) && (subject === path || subject.includes("."));
  });
}

function showRegions(isShown) {
  for (const side of $$(".stage .side", closeUp)) {
    const [index, name] = side.key.split(" ");
    const edition = app.editions[index];
    const language = ({ address }) => (isTranslation(edition) && entryAt(address) ? edition.language : "");
    const found = isShown && edition ? texts[index]?.regions ?? [] : [];
    const usable = found.map((each) => ({ ...each, language: language(each) })).filter((each) => each.side === name && (each.language || valueOf(each)));
    const active = document.activeElement.closest(".entry, .field");
    for (const old of $$(".region", side)) old.remove();
    side.append(...usable.map((region) => {
      const node = element("div", { className: "region", region, onclick: () => choose(region) });
      const [x, y, across, down] = region.rect;
      setVariables(node, { x, y, across, down });
      node.dataset.address = region.address;
      if (isTranslating() && region.language) node.dataset.state = entryAt(region.address).state;
      node.classList.toggle("active", Boolean(active) && inputFor(region) === active);
      return node;
    }));
  }
}

// A text is edited in the language in which it was clicked.
async function choose(region) {
  tab = region.language ? "translate" : "edit";
  app.translating = region.language || app.translating;
  await loadEntries();
  if (region.language) extra.push(region.address);
  show();
  focusField(inputFor(region));
}

function focusWanted() {
  if (!item || wanted?.id !== item.id || !(wanted.isNew ? form.values : texts).length) return;
  const target = wanted;
  wanted = null;
  if (target.isNew) return focusFirstInput(), document.activeElement.select?.();
  if (target.address) return choose({ ...target, language: translatedEdition().language });
  const holds = ({ region: { rect: [x, y, across, down] } }) =>
    target.x > x - 1 && target.x < x + across + 1 && target.y > y - 1 && target.y < y + down + 1;
  const side = $$(".stage .side", closeUp).find(({ key }) => key === target.side);
  const hit = side && $$(".region", side).findLast(holds);
  if (hit) choose(hit.region);
}

// `point` is where the gallery was clicked: an item's id, the key of a side, and millimetres on it.
export const focusAt = (point) => (wanted = point);

export function focusFirstInput() {
  const all = $$(".entry, .field", closeUp);
  if (isDesigning()) return ($(".selection:not([hidden])", closeUp) ?? $("#layout select")).focus();
  focusField(all.find(({ dataset }) => dataset.state && dataset.state !== "translated") ?? all[0]);
}

$(".modes", closeUp).addEventListener("input", ({ target }) => {
  tab = target.value;
  show();
});
// The regions are not made again here, because that would swallow a click on one of them.
for (const type of ["focusin", "focusout"]) {
  $(".sheet", closeUp).addEventListener(type, ({ target }) => {
    const active = type === "focusin" && target.closest(".entry, .field");
    for (const node of $$(".region", closeUp)) node.classList.toggle("active", Boolean(active) && inputFor(node.region) === active);
  });
}
on("translate", (target) => {
  tab = "translate";
  wanted = target;
});
on("added", (id) => {
  tab = "edit";
  wanted = { id, isNew: true };
});
on("renamed", ({ from, to }) => {
  if (item?.id !== from) return;
  item = { ...item, id: to };
  for (const value of form.values) if (!value.tile) moveToPiece(value, pieceId(to));
});
on("saved", (update) => ((loaded.form = ""), form.values.forEach(update)));
on("files", () => (loaded = { form: "", texts: "" }));
on("edits", () => item && show());
