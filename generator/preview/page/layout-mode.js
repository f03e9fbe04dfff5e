// The close-up's Layout mode: the selected node, its keys, and the other pieces that it draws.

import { app, emit, on } from "./app.js";
import { chooseArt } from "./art.js";
import { $, $$, element, oneAtATime, reconcile } from "./dom.js";
import { allEdits, changeFiles, save, textOf } from "./edits.js";
import { readable, showFields } from "./fields.js";
import { whyFixed } from "./node-geometry.js";
import { showOverlay } from "./node-overlay.js";
import { loadPictures } from "./pictures.js";
import { editionQuery, postJson } from "./server.js";
import { showRow } from "./sides.js";

/** @typedef {import("./node-geometry.js").Box} Box */

const STRIP_LENGTH = 12;
/** @type {Record<string, string[]>} */
const USUAL = { text: ["font", "size", "color", "align", "valign", "bold"], image: ["fit", "tint"], icon: ["color"], "": ["fill", "stroke", "shape", "radius"] };
const panel = $("#layout");
const list = $("select", panel);
/** @type {any} */
let item;
/** @type {Record<string, {layout: string, scale: number, safe: number[], is_bundled: boolean, boxes: Box[]}>} */
let faces = {};
/** @type {{values: any[], kind?: string, is_bundled?: boolean}} */
let form = { values: [] };
let chosen = { side: "front", node: "", place: "", index: -1 };
let loaded = { faces: "", form: "" };

const boxes = () => faces[chosen.side]?.boxes ?? [];

// The same box if it is still there; or else the same node, or the node on the same line.
function selected() {
  const isSame = (/** @type {Box} */ box) => (chosen.node ? box?.node === chosen.node : box?.place === chosen.place);
  return isSame(boxes()[chosen.index]) ? boxes()[chosen.index] : boxes().find(isSame) ?? boxes().find(({ place }) => place === chosen.place);
}

/** @param {any} opened the piece, while this mode is on */
export function showLayout(opened) {
  item = opened;
  show();
  if (item) load();
}

/** @param {"faces" | "form"} name @param {string} call @param {object} query @param {any[]} edits */
async function fetchIfNew(name, call, query, edits) {
  const key = JSON.stringify([query, edits]);
  if (loaded[name] === key) return undefined;
  loaded[name] = key;
  const answer = await postJson(call, query, edits).catch(() => undefined);
  return loaded[name] === key ? answer : undefined;
}

async function load() {
  const query = editionQuery(app.editions[0]);
  const answer = await fetchIfNew("faces", "boxes", { ...query, id: item.id }, allEdits());
  // A value that is half typed may spoil the face. Its boxes then stay.
  if (answer?.front?.boxes.length) faces = answer;
  const box = selected();
  if (box) Object.assign(chosen, { node: box.node, place: box.place });
  form = (await fetchIfNew("form", "node", { ...query, node: chosen.node, layout: faces[chosen.side]?.layout ?? "" }, [])) ?? form;
  show();
}

/** @param {string} side @param {Box | undefined} box */
function select(side, box) {
  if (box?.node !== chosen.node) form = { values: [] };
  chosen = { side, node: box?.node ?? "", place: box?.place ?? "", index: box ? faces[side].boxes.indexOf(box) : -1 };
  show();
  load();
}

function show() {
  const box = item && selected();
  panel.hidden = $("#strip").hidden = !item;
  showOverlay(item ? { faces, side: chosen.side, box, values: form.values, select } : undefined);
  if (!item) return showFields($(".usual", panel), []), showFields($(".more", panel), []);
  showList(box);
  const isBundled = (box?.node ? form.is_bundled : faces[chosen.side]?.is_bundled) ?? false;
  const reasons = box ? [...new Set(whyFixed(box, form.values))].filter((text) => text && text !== "…") : [];
  $(".place", panel).textContent = box ? `Drawn by ${box.place}` : "Click anything on the piece to select it.";
  $(".why", panel).textContent = reasons.join(" ");
  $(".copy", panel).hidden = !isBundled;
  $(".remove-node", panel).hidden = !box?.node || isBundled;
  for (const button of $$("[data-add]", panel)) button.disabled = faces[chosen.side]?.is_bundled ?? true;
  const kind = form.kind ?? "";
  const values = form.values.filter((value) => kind === "text" || value.is_own || !value.of_text || ["color", "align", "valign", "shadow"].includes(value.path[1]));
  const isUsual = (/** @type {any} */ { is_own: isOwn, path }) => isOwn || (USUAL[kind] ?? USUAL[""]).includes(path[1]);
  const entry = (/** @type {any} */ value) => ({ value, label: readable(value.path.slice(1).join(" · ")), placeholder: value.about });
  showFields($(".usual", panel), values.filter(isUsual).map(entry));
  showFields($(".more", panel), values.filter((value) => !isUsual(value)).map(entry));
  $("details", panel).hidden = !values.length;
  showStrip();
}

/** Each node once. @param {Box | undefined} current */
function showList(current) {
  const all = Object.entries(faces).flatMap(([side, face]) => face.boxes.map((box) => ({ side, box, value: `${side} ${box.node || box.place}` })));
  const once = [...new Map(all.map((each) => [each.value, each])).values()];
  reconcile(list, [{ value: "" }, ...once], ({ value }) => value, ({ value }) => element("option", { value }), (option, { side, box }) => {
    const what = box && ((box.text || box.picture).slice(0, 36) || `Box, line ${box.place.split(":").pop()}`);
    option.text = box ? `${"\u2003".repeat(Math.min(box.depth, 6))}${what}${side === "back" ? " (back)" : ""}` : "None";
  });
  list.value = current ? `${chosen.side} ${current.node || current.place}` : "";
  list.onchange = () => {
    const found = once.find(({ value }) => value === list.value);
    select(found?.side ?? "front", found?.box);
  };
}

// Those with findings come first, then those that give the selected node most to print.
function showStrip() {
  const names = new Set(form.values.filter(({ path }) => path[1] === "text").flatMap((value) => textOf(value).match(/[\p{L}\p{N}_]+/gu) ?? []));
  const fullness = (/** @type {any} */ { fields, text }) =>
    fields.reduce((/** @type {number} */ sum, /** @type {string[]} */ [name, value]) => sum + (names.has(name) ? value.length : 0), 0) || text.length / 1e4;
  const findings = (/** @type {any} */ { diagnostics = [] }) => diagnostics.map((/** @type {any} */ { message }) => message);
  const others = app.editions[0].items.filter((/** @type {any} */ each) => each.layout === item.layout && each.id !== item.id);
  others.sort((/** @type {any} */ a, /** @type {any} */ b) => Math.sign(findings(b).length) - Math.sign(findings(a).length) || fullness(b) - fullness(a));
  const create = (/** @type {any} */ { id }) =>
    element("button", { onclick: () => emit("choose", { open: id }) }, element("div", { className: "sides" }), element("span", { dir: "auto" }));
  reconcile($("#strip"), others.slice(0, STRIP_LENGTH), ({ id }) => id, create, (node, other) => {
    node.title = [other.name, ...findings(other)].join("\n");
    node.classList.toggle("faulty", findings(other).length > 0);
    node.lastChild.textContent = findings(other)[0] ?? other.name;
    showRow(node.firstChild, node, [other], [chosen.side], true);
  });
  loadPictures();
}

const change = oneAtATime(async (/** @type {string} */ action) => {
  const content = action === "image" ? await chooseArt("image") : action === "text" ? "Text" : "#b0bec5";
  if (!content || !(await save(({ path }) => path[0].startsWith("node:")))) return;
  const answer = await changeFiles("layout", { action, content, node: chosen.node, layout: faces[chosen.side].layout });
  if (!answer) return;
  // A copy has the same boxes, on the lines of another file.
  const place = action === "copy" ? `${answer.files[0]}:${chosen.place.split(":").pop()}` : "";
  [chosen, form] = [{ ...chosen, node: answer.node ?? "", place }, { values: [] }];
  if (item) showLayout(item);
});

for (const button of $$("[data-add]", panel)) button.onclick = () => change(button.dataset.add);
$(".copy", panel).onclick = () => change("copy");
$(".remove-node", panel).onclick = () => change("remove");
on("saved", (update) => ((loaded.form = ""), form.values.forEach(update)));
on("files", () => (loaded = { faces: "", form: "" }));
