// Translating: the entries of a language, its progress, and the way to the next open entry.

import { app, emit, languageName, on, translatedEdition } from "./app.js";
import { $, $$, capitalized, element, fitHeight, linkButton, oneAtATime, reconcile, setVariables } from "./dom.js";
import { refusals, save, say, setEdit, textOf, unsaved } from "./edits.js";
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
let isRtl = false;
let otherSources = new Map(); // by address: the texts of the language that the source is shown in
let made = 0;
const sourceLanguage = $(".source-language select");
// It takes what is typed on the way to the next entry.
const carry = $("#carry");

export const entryAt = (address) => entries.find((entry) => entry.address === address);

// Resolves once the entries are those of the language on the screen.
export function loadEntries() {
  const edition = translatedEdition();
  const wanted = edition ? `${edition.game} ${edition.language}` : "";
  if (wanted !== loadedFor) {
    loadedFor = wanted;
    const answer = edition && postJson("translation", editionQuery(edition)).catch(() => ({ entries, is_rtl: isRtl }));
    loading = loading.then(() => answer).then((found) => ({ entries = [], is_rtl: isRtl = false } = found ?? {})).then(loadSources);
  }
  return loading.then(showProgress);
}

async function loadSources() {
  const edition = translatedEdition();
  const tags = edition?.languages.filter((tag) => tag !== edition.language && !tag.startsWith("pseudo")) ?? [];
  reconcile(sourceLanguage, tags, (tag) => tag, (value) => element("option", { value }, languageName(value)));
  const query = sourceLanguage.selectedIndex > 0 && { ...editionQuery(edition), lang: sourceLanguage.value };
  const found = query ? (await postJson("translation", query).catch(() => ({}))).entries ?? [] : [];
  otherSources = new Map(found.filter(({ state }) => state === "translated").map(({ address, text }) => [address, text]));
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

// Resolves to whether there was a text to go to.
export async function goToNext() {
  const edition = translatedEdition();
  if (!edition) return false;
  if (!entries.length) await loadEntries();
  const isOpen = (entry) => entry.state !== "translated";
  // Finish the piece or page on the screen before going elsewhere.
  const here = $$("#close-up[open] .entry");
  const later = here.slice(here.findIndex(({ entry }) => entry.address === current) + 1);
  const near = later.find(({ entry }) => isOpen(entryAt(entry.address) ?? entry));
  if (near) return focusField(near), true;
  const hasJumpedHere = !state.open || here.some(({ entry }) => entry.address === arrival);
  const from = entries.findLastIndex(({ address }) => (hasJumpedHere ? address === arrival : address.startsWith(`${state.open}.`)));
  const next = [...entries.slice(from + 1), ...entries].find((entry) => isOpen(entry) && entry.address !== current)
    ?? entries.find(isOpen);
  if (!next) return say(`All ${entries.length} texts are translated.`, "good"), false;
  return goTo(next);
}

// Where nothing is left to do, Enter goes through every text of the piece, and on to the next piece.
function goToFollowing(node) {
  if (node.nextSibling) return focusField(node.nextSibling), true;
  const shown = $$("#close-up .entry").map(({ entry }) => entry.address);
  const own = shown.findLast((address) => address.startsWith(`${state.open}.`)) ?? shown.at(-1);
  const next = entries.slice(entries.findIndex(({ address }) => address === own)).find(({ address }) => !shown.includes(address));
  return next && goTo(next);
}

async function goTo(next) {
  const { id } = await postJson("locate", { ...editionQuery(translatedEdition()), address: next.address });
  arrival = current = next.address;
  const open = id ?? "guide.pdf/1";
  const view = !id ? "sheets" : id.startsWith("rulebook.pdf/") ? "rulebook" : "pieces";
  emit("translate", { id: open, address: next.address });
  emit("choose", view === state.view ? { open } : { view, open });
  return true;
}

export function showEntries(parent, addresses) {
  const wanted = [...new Set(addresses)].flatMap((address) => entries.filter((entry) => entry.address === address));
  reconcile(parent, wanted, ({ key }) => key, create, update);
}

function create() {
  const id = `entry-${(made += 1)}`;
  const area = element("textarea", { id, rows: 1 });
  const heading = element("div", { className: "heading" }, element("label", { htmlFor: id }), element("span", { className: "state" }));
  const node = element("div", { className: "entry" },
    heading, element("p", { className: "source", dir: "auto", id: `${id}-source` }), area, element("div", { className: "remarks" }));
  area.setAttribute("aria-describedby", `${id}-source`);
  area.oninput = () => setEdit(node.entry, area.value);
  area.onfocus = () => {
    current = node.entry.address;
    const typed = carry.value;
    carry.value = "";
    if (typed) insert(area, typed);
  };
  area.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    carry.focus({ preventScroll: true });
    saveAndGoOn(node).catch(() => false).then((hasMoved) => hasMoved || (document.activeElement === carry && area.focus()));
  };
  return node;
}

// Saves this entry alone. Stays at it if its text is refused, or has an error such as not fitting.
async function saveAndGoOn(node) {
  const [edit, edition] = [unsaved(node.entry), translatedEdition()];
  const wasDone = entries.every((entry) => entry.state === "translated");
  if (edit?.text) {
    const { caused = [], diagnostics } = await postJson("view", { ...editionQuery(edition), view: edition.view }, [edit]);
    const own = diagnostics.filter(({ subject }) => subject === node.entry.address);
    if ([...caused, ...own].some(({ severity }) => severity === "error")) return say("Not saved yet: this text causes an error.", "bad");
  }
  return (await save((each) => each.key === edit?.key && each.text === edit.text)) && (wasDone ? goToFollowing(node) : goToNext());
}

function update(node, entry) {
  const [edit, text, area] = [unsaved(entry), textOf(entry), $("textarea", node)];
  const source = otherSources.get(entry.address) ?? entry.source;
  if (node.source !== (node.source = source)) $(".source", node).replaceChildren(...sourceParts(source, area));
  node.entry = entry;
  node.dataset.address = entry.address;
  node.dataset.state = edit ? "unsaved" : entry.state;
  $("label", node).textContent = title(entry.address);
  $(".state", node).textContent = edit ? "Not saved" : STATES[entry.state];
  Object.assign(area, { lang: translatedEdition()?.language, dir: isRtl ? "rtl" : "ltr", readOnly: Boolean(entry.read_only) });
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
  const problem = refusals.get(edit?.key)?.message ?? (edit ? edit.text && caused && `${caused.message}; ${caused.hint}` : entry.problem);
  if (problem) yield ["bad", capitalized(problem)];
  if (entry.read_only && !document.body.dataset.readOnly) yield ["locked", entry.read_only];
  if (entry.state === "stale") {
    const keep = !edit && !entry.problem && !entry.read_only ? [["It is still right", () => (setEdit(entry, entry.text, true), save(({ key }) => key === entry.key))]] : [];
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
$(".primary", dialog).onclick = oneAtATime(async () => {
  const tag = $("select", dialog).value || $("input", dialog).value;
  try {
    const { language } = await postJson("language", { ...editionQuery(app.editions[0]), tag });
    dialog.close();
    emit("choose", { lang: app.editions[0].languages[0], beside: language });
    say("Click any text to translate it, or press N for the first one.", "good");
  } catch (error) {
    $(".outcome", dialog).textContent = capitalized(errorText(error)).replaceAll("`", "");
  }
});
sourceLanguage.onchange = () => loadSources().then(() => emit("edits"));
carry.onkeydown = (event) => void (event.key === "Enter" && !carry.value && event.preventDefault());
$("input", dialog).onkeydown = ({ key }) => key === "Enter" && $(".primary", dialog).click();
$("#start-language").onclick = offerLanguages;
for (const button of $$(".progress button")) button.onclick = goToNext;
on("saved", (update) => (entries.forEach(update), showProgress()));
on("files", () => (loadedFor = ""));
on("shown", loadEntries);
