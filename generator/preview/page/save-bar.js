// The bars that save and discard, with each edit that cannot be saved and each that is out of sight.

import { app, emit, isStale, on } from "./app.js";
import { $, $$, capitalized, counted, element, linkButton, withCode } from "./dom.js";
import { allEdits, bringBack, canBringBack, discard, gamesWithEdits, keepMine, notice, refusals, save, step, unsaved } from "./edits.js";
import { state } from "./state.js";

/** In a dialog, the edits of what it shows. @param {HTMLElement} bar */
function editsOf(bar) {
  const dialog = bar.closest("dialog");
  if (!dialog) return allEdits();
  const shown = $$(".field, .entry", dialog).map(({ entry }) => unsaved(entry.value ?? entry));
  const isOwn = (/** @type {any} */ { path }) => `piece:${state.open}/`.startsWith(`${path[0]}/`);
  return allEdits().filter((edit) => shown.includes(edit) || isOwn(edit));
}

/** @param {string} label @param {string} text */
const version = (label, text) => element("p", {}, element("small", {}, label), element("q", { dir: "auto" }, text));

/** @param {any} edit */
function refusedEdit(edit) {
  const { message = "", theirs = null } = refusals.get(edit.key) ?? {};
  const where = edit.path.join(" › ").replace(/^node:\S+/, "layout").replace(/^\w+:/, "");
  const isNewSource = theirs?.source && !edit.version.startsWith(`${theirs.source}\x04`);
  return element("li", {},
    element("p", {}, element("b", {}, where), message && ": ", ...withCode(message)),
    version("Yours", edit.text ?? ""),
    theirs && version("On disk", theirs.text),
    isNewSource && version("New source", theirs.source),
    theirs && element("button", { onclick: () => keepMine(edit) }, "Keep mine"),
    element("button", { onclick: () => discard([edit]) }, theirs ? "Keep the file’s" : "Drop it"));
}

/** @param {string} game */
function otherGame(game) {
  const go = linkButton(game, () => emit("choose", { game }));
  return element("li", {}, `${counted(allEdits(game).length, "change")} not saved in `, go);
}

function showBars() {
  const count = allEdits().length;
  const hasErrors = app.editions.some(({ caused }) => caused?.some((/** @type {any} */ each) => each.severity === "error" && !isStale(each)));
  // Without the secret no field shows them, so all are listed.
  const listed = allEdits().filter(({ key }) => !app.canEdit || refusals.has(key));
  const elsewhere = gamesWithEdits().filter((game) => game !== state.game);
  const signature = JSON.stringify([listed, [...refusals], elsewhere]);
  for (const bar of $$(".save-bar")) {
    bar.hidden = !count && !notice.text && !elsewhere.length;
    bar.dataset.tone = notice.tone;
    $("span", bar).replaceChildren(...withCode(capitalized(notice.text || (count ? `${counted(count, "change")} not saved` : ""))));
    $(".save", bar).hidden = !count || !app.canEdit;
    $(".save", bar).textContent = hasErrors ? "Save anyway" : "Save";
    $(".discard", bar).hidden = !count;
    $(".undo", bar).hidden = count > 0 || !notice.text.startsWith("Saved");
    $(".bring-back", bar).hidden = !canBringBack() || !notice.text.startsWith("Discarded");
    if (bar.signature !== (bar.signature = signature)) $("ul", bar).replaceChildren(...listed.map(refusedEdit), ...elsewhere.map(otherGame));
  }
}

for (const bar of $$(".save-bar")) {
  bar.append($("#save-bar").content.cloneNode(true));
  $(".save", bar).onclick = () => save();
  $(".discard", bar).onclick = () => discard(editsOf(bar));
  $(".bring-back", bar).onclick = bringBack;
}
for (const way of ["undo", "redo"]) for (const button of $$(`button.${way}`)) button.onclick = () => step(way);
on("shown", showBars);
on("said", showBars);
