// Translating: the entries of a language, its progress, and the way to the next open entry.

import { app, emit, languageName, on, translatedEdition } from "./app.js";
import { $, $$, capitalized, element, fitHeight, linkButton, reconcile, setVariables } from "./dom.js";
import { refusals, save, say, setEdit, unsaved } from "./edits.js";
import { focusField, readable, showRemarks } from "./fields.js";
import { editionQuery, errorText, postJson } from "./server.js";
import { state } from "./state.js";

const STATES = { translated: "Done", missing: "To do", stale: "Source changed", invalid: "Has an error" };
const PLACEHOLDER = /(\{\{.*?\}\}|:[a-z][\w-]*:)/s;
const SUGGESTED = "ar cs da de el en es fi fr he hu id it ja ko nb nl pl pt-BR pt-PT ro ru sv th tr uk vi zh-CN zh-TW";
let entries = [];
let loadedFor = "";
let loading = Promise.resolve();
let current = ""; // the address of the entry that was visited last
let arrival = ""; // and of the one that the last jump went to
let isMovingOn = false;
let made = 0;

export const entryAt = (address) => entries.find((entry) => entry.address === address);

// Resolves once the entries are those of the language on the screen.
export function loadEntries() {
  const edition = translatedEdition();
  const wanted = edition ? `${edition.game} ${edition.language}` : "";
  if (wanted !== loadedFor) {
    loadedFor = wanted;
    const answer = edition && postJson("translation", editionQuery(edition)).catch(() => ({ entries }));
    loading = loading.then(() => answer).then((found) => (entries = found?.entries ?? []));
  }
  return loading.then(showProgress);
}

function showProgress() {
  const edition = translatedEdition();
  const done = entries.filter((entry) => entry.state === "translated").length;
  for (const node of $$(".progress")) {
    node.hidden = !edition || !entries.length;
    if (node.hidden) continue;
    $("b", node).textContent = languageName(edition.language, "en");
    $("span", node).textContent = `${done} of ${entries.length} done`;
    setVariables($("i", node), { done: done / entries.length });
    $("button", node).hidden = done === entries.length;
  }
}

export async function goToNext() {
  const edition = translatedEdition();
  if (!edition) return;
  if (!entries.length) await loadEntries();
  const isOpen = (entry) => entry.state !== "translated";
  // Finish the piece or page on the screen before going elsewhere.
  const here = $$("#close-up[open] .entry");
  const later = here.slice(here.findIndex(({ entry }) => entry.address === current) + 1);
  const near = later.find(({ entry }) => isOpen(entryAt(entry.address) ?? entry));
  if (near) return focusField(near);
  const from = entries.findIndex(({ address }) => address === arrival);
  const next = [...entries.slice(from + 1), ...entries].find((entry) => isOpen(entry) && entry.address !== current)
    ?? entries.find(isOpen);
  if (!next) return say(`All ${entries.length} texts are translated.`, "good");
  const { id } = await postJson("locate", { ...editionQuery(edition), address: next.address });
  arrival = current = next.address;
  const open = id ?? "guide.pdf/1";
  const view = !id ? "sheets" : id.startsWith("rulebook.pdf/") ? "rulebook" : "pieces";
  emit("translate", { id: open, address: next.address });
  emit("choose", view === state.view ? { open } : { view, open });
}

export function showEntries(parent, addresses) {
  const wanted = [...new Set(addresses)].flatMap((address) => entries.filter((entry) => entry.address === address));
  reconcile(parent, wanted, ({ key }) => key, create, update);
}

function create() {
  const id = `entry-${(made += 1)}`;
  const area = element("textarea", { id, rows: 1, dir: "auto" });
  const heading = element("div", { className: "heading" }, element("label", { htmlFor: id }), element("span", { className: "state" }));
  const node = element("div", { className: "entry" },
    heading, element("p", { className: "source", dir: "auto", id: `${id}-source` }), area, element("div", { className: "remarks" }));
  area.setAttribute("aria-describedby", `${id}-source`);
  area.oninput = () => setEdit(node.entry, area.value);
  area.onfocus = () => (current = node.entry.address);
  area.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (isMovingOn) return;
    isMovingOn = true;
    saveAndGoOn(node.entry).finally(() => (isMovingOn = false));
  };
  // What is typed on the way to the next entry is not meant for this one.
  area.onbeforeinput = (event) => void (isMovingOn && event.preventDefault());
  return node;
}

// Stays at an entry whose new text is refused, or causes an error such as not fitting.
async function saveAndGoOn(entry) {
  const hasText = Boolean(unsaved(entry.key)?.text);
  const edition = translatedEdition();
  if (hasText) {
    const { caused = [] } = await postJson("view", { ...editionQuery(edition), view: edition.view }, [unsaved(entry.key)]).catch(() => ({}));
    if (caused.some(({ severity }) => severity === "error")) return say("Not saved yet: this text causes an error.", "bad");
  }
  if (await save()) await goToNext();
}

function update(node, entry) {
  const edit = unsaved(entry.key);
  const area = $("textarea", node);
  const text = edit?.text ?? entry.text;
  if (node.entry?.source !== entry.source) $(".source", node).replaceChildren(...sourceParts(entry.source, area));
  node.entry = entry;
  node.dataset.address = entry.address;
  node.dataset.state = edit ? "unsaved" : entry.state;
  $("label", node).textContent = title(entry.address);
  $(".state", node).textContent = edit ? "Not saved" : STATES[entry.state];
  Object.assign(area, { lang: translatedEdition()?.language, readOnly: Boolean(entry.read_only) });
  if (area.value !== text) area.value = text;
  fitHeight(area);
  showRemarks($(".remarks", node), remarks(entry, edit, area));
}

function title(address) {
  const [, kind, rest] = address.match(/^(?:(\w+):)?(.*)$/s);
  const names = rest.split(".").filter((part) => !/^\d+$/.test(part));
  if (kind === "rulebook") return names[0] === "heading" ? "Heading" : names.includes("table") ? "Table" : "Rulebook";
  if (kind === "layout") return "On all pieces like this";
  if (kind === "tool") return readable(names.join(": "));
  const name = readable(names.slice(1).filter((part) => part !== "defaults").join(" ") || names[0]);
  const isOwn = !kind && `${state.open}/`.startsWith(`${names[0]}/`);
  return isOwn ? name : kind ? `${name} · shared` : `${name} of ${names[0].split("/").pop()}`;
}

// A value or an icon in the source is a button that puts it into the translation.
function sourceParts(source, area) {
  return source.split(PLACEHOLDER).map((part, index) => {
    if (index % 2 === 0) return part;
    const button = linkButton(part.replace(/^\{\{\s*|\s*\}\}$/g, ""), () => insert(area, part), "Put this into the translation");
    return Object.assign(button, { className: "placeholder", tabIndex: -1 });
  });
}

function insert(area, text) {
  if (area.readOnly) return;
  area.focus();
  area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input"));
}

function* remarks(entry, edit, area) {
  const caused = translatedEdition()?.caused?.find(({ subject, code }) => subject === entry.address && code === "translation");
  const problem = refusals.get(entry.key) ?? (edit ? edit.text && caused && `${caused.message}; ${caused.hint}` : entry.problem);
  if (problem) yield ["bad", capitalized(problem)];
  if (entry.read_only && !document.body.dataset.readOnly) yield ["locked", entry.read_only];
  if (entry.state === "stale") {
    const keep = !edit && !entry.problem && !entry.read_only ? [["It is still right", () => (setEdit(entry, entry.text, true), save())]] : [];
    yield ["stale", entry.previous ? `The source was: ${entry.previous} ` : "This is marked for review. ", ...keep];
  }
  if (edit && entry.text && entry.text !== edit.text) yield ["", `Saved: ${entry.text} `, ["Revert", () => setEdit(entry, entry.text)]];
  for (const note of entry.notes) yield ["quiet", note];
  if (!area.value && !entry.read_only) yield ["quiet", ["Start from the source", () => insert(area, entry.source)]];
}

const dialog = $("#new-language");

function offerLanguages() {
  const tags = SUGGESTED.split(" ").filter((tag) => !app.editions[0].languages.includes(tag));
  const options = tags.map((value) => element("option", { value }, `${languageName(value, "en")} · ${languageName(value)}`));
  options.sort((a, b) => a.text.localeCompare(b.text));
  $("select", dialog).replaceChildren(...options, element("option", { value: "" }, "Another…"));
  $("select", dialog).onchange();
  $(".outcome", dialog).textContent = "";
  dialog.showModal();
  $("select", dialog).focus();
}

$("select", dialog).onchange = () => ($(".tag", dialog).hidden = Boolean($("select", dialog).value));
$(".primary", dialog).onclick = async () => {
  const tag = $("select", dialog).value || $("input", dialog).value;
  try {
    const { language } = await postJson("language", { ...editionQuery(app.editions[0]), tag });
    dialog.close();
    emit("choose", { lang: app.editions[0].languages[0], beside: language });
    say("Click any text to translate it, or press N for the first one.", "good");
  } catch (error) {
    $(".outcome", dialog).textContent = capitalized(errorText(error)).replaceAll("`", "");
  }
};
$("input", dialog).onkeydown = ({ key }) => key === "Enter" && $(".primary", dialog).click();
$("#start-language").onclick = offerLanguages;
for (const button of $$(".progress button")) button.onclick = goToNext;
on("saved", (update) => (entries.forEach(update), showProgress()));
on("files", () => (loadedFor = ""));
on("shown", loadEntries);
