// The edits that are typed and not saved yet, and saving and undoing them.

import { app, emit, isStale, on } from "./app.js";
import { $, $$, capitalized, counted, withCode } from "./dom.js";
import { errorText, postJson } from "./server.js";
import { state, updateState } from "./state.js";

// By game, then by key. They outlast a reload of the page.
const stored = JSON.parse(sessionStorage.getItem("edits") ?? "{}");
const edits = () => (stored[state.game] ??= {});
let notice = { text: "", tone: "" };
let noticeTimer;
let saving = false;

export const refusals = new Map(); // by key: why its text cannot be saved
export const unsaved = (key) => edits()[key];
export const allEdits = () => Object.values(edits());
export const usableEdits = () => allEdits().filter(({ key }) => !refusals.has(key));

// `text` is null to take a piece's own value away. With `force`, an unchanged text is an edit too.
export function setEdit(value, text, force = false) {
  const { key } = value;
  if (text === value.text && !force) delete edits()[key];
  else edits()[key] = { key, text, version: edits()[key]?.version ?? value.version };
  refusals.delete(key);
  say("");
  changed();
}

export function discard() {
  delete stored[state.game];
  refusals.clear();
  say("");
  changed();
}

export async function save() {
  const sent = allEdits();
  if (!sent.length || saving) return !saving;
  saving = true;
  const query = { game: state.game };
  try {
    const renames = sent.some(({ key }) => /^\["piece:.*"name"\]$/.test(key));
    const { renamed = {} } = renames ? await postJson("view", { ...query, lang: state.lang, players: state.players, variant: state.variant, ink: state.ink }, sent).catch(() => ({})) : {};
    const { files, versions, conflict } = await postJson("save", query, sent);
    // The forms now show the files as they are, so a second try may go ahead.
    for (const edit of allEdits()) edit.version = versions[edit.version] ?? edit.version;
    if (conflict) throw new Error(`${conflict}. Your text is kept: compare it with what is saved now, and save again.`);
    for (const edit of sent) if (edits()[edit.key] === edit) delete edits()[edit.key];
    emit("saved", (value) => asSaved(value, sent, versions));
    const [, piece, seat] = state.open.match(/^([^/]*\/[^/]*)(.*)/) ?? [];
    if (piece in renamed) updateState({ open: renamed[piece] + seat });
    say(files.length ? `Saved in ${files.map(fileName).join(", ")}` : "Nothing to save", "good");
    return true;
  } catch (error) {
    if (error.key) refusals.set(error.key, error.message);
    say(`Not saved: ${errorText(error)}`, "bad");
    return false;
  } finally {
    saving = false;
    changed();
  }
}

// A form shows a save at once, while it waits for the server's new values.
function asSaved(value, sent, versions) {
  const edit = sent.find(({ key }) => key === value.key);
  value.version = versions[value.version] ?? value.version;
  if (edit) Object.assign(value, { text: edit.text ?? "", is_own: edit.text !== null });
  if (edit && value.state) value.state = edit.text ? "translated" : "missing";
}

export async function undo() {
  try {
    const { files } = await postJson("undo", {});
    say(`Took back the last save in ${files.map(fileName).join(", ")}`, "good");
  } catch (error) {
    say(capitalized(errorText(error)), "bad");
  }
}

export function say(text, tone = "") {
  notice = { text, tone };
  clearTimeout(noticeTimer);
  if (tone === "good") noticeTimer = setTimeout(() => say(""), 6000);
  showBars();
}

const fileName = (path) => path.split(/[\\/]/).pop();

function changed() {
  sessionStorage.setItem("edits", JSON.stringify(stored));
  showBars();
  emit("edits");
}

// The page and the close-up each have a bar.
function showBars() {
  const count = app.canEdit ? allEdits().length : 0;
  const hasErrors = app.editions.some(({ caused }) => caused?.some((each) => each.severity === "error" && !isStale(each)));
  for (const bar of $$(".save-bar")) {
    bar.hidden = !count && !notice.text;
    bar.dataset.tone = notice.tone;
    $("span", bar).replaceChildren(...withCode(notice.text || `${counted(count, "change")} not saved`));
    $(".save", bar).hidden = $(".discard", bar).hidden = !count;
    $(".save", bar).textContent = hasErrors ? "Save anyway" : "Save";
    $(".undo", bar).hidden = count > 0 || !notice.text.startsWith("Saved");
  }
}

for (const bar of $$(".save-bar")) bar.append($("#save-bar").content.cloneNode(true));
for (const [name, action] of Object.entries({ save, discard, undo })) {
  for (const button of $$(`button.${name}`)) button.onclick = () => action();
}
on("shown", showBars);
addEventListener("beforeunload", (event) => app.canEdit && allEdits().length && event.preventDefault());
