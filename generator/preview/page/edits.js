// The edits that are typed and not saved yet, and saving and undoing them.

import { app, emit } from "./app.js";
import { capitalized, counted } from "./dom.js";
import { errorText, postJson } from "./server.js";
import { state } from "./state.js";

const ONE_GESTURE = 100; // milliseconds within which edits are taken back together
// By game, then by key. They outlast the tab and the program, and other tabs show them too.
let stored = {};
let storeName = "";
let discarded = { game: "", edits: [] };
let saving = Promise.resolve(true);
let inFlight = [];
let noticeTimer;

const edits = () => (stored[state.game] ??= {});
export const notice = { text: "", tone: "" };
export const refusals = new Map(); // by key: a `message`, a `code`, and in a conflict perhaps `theirs`
export const allEdits = (game = state.game) => Object.values(stored[game] ?? {});
export const gamesWithEdits = () => Object.keys(stored).filter((game) => allEdits(game).length);
export const isTranslationEdit = ({ key }) => key.startsWith('["translation:');
export const canBringBack = () => discarded.game === state.game && discarded.edits.length > 0;
export const savesDone = () => saving;

// An edit in conflict belongs to the value that the file has in its place.
export const unsaved = (value) => edits()[value.key] ?? allEdits().find(({ key }) => refusals.get(key)?.theirs?.key === value.key);
export const textOf = (value) => (unsaved(value) ? unsaved(value).text ?? "" : value.text);

export function openStore(project) {
  if (storeName === (storeName = `edits ${project}`)) return;
  stored = JSON.parse(localStorage.getItem(storeName) ?? "{}");
  emit("said");
}

// `text` is null to take a piece's own value away. With `force`, an unchanged text is an edit too.
export function setEdit(value, text, force = false) {
  const { key, version, is_anchored: isAnchored, path } = { ...value, ...unsaved(value) };
  const isKept = force || text !== value.text || inFlight.some((each) => each.key === key);
  if (isKept) edits()[key] = { key, text, version, is_anchored: isAnchored, path, time: Date.now() };
  else delete edits()[key];
  if (!isKept || refusals.get(key)?.code !== "conflict") refusals.delete(key);
  changed();
}

export function setRefusals(refused = {}) {
  refusals.clear();
  for (const [key, why] of Object.entries(refused)) if (why.code !== "outdated" && key in edits()) refusals.set(key, why);
}

// In a conflict: the edit is now one of what the file has.
export function keepMine(edit) {
  const { theirs } = refusals.get(edit.key);
  delete edits()[edit.key];
  refusals.delete(edit.key);
  setEdit(theirs, edit.text, true);
  return save(({ key }) => key === theirs.key);
}

export function discard(chosen) {
  discarded = { game: state.game, edits: chosen };
  for (const { key } of chosen) delete edits()[key];
  changed(`Discarded ${counted(chosen.length, "change")}`, "good");
}

export function bringBack() {
  for (const edit of discarded.edits.splice(0)) edits()[edit.key] ??= edit;
  changed();
}

// `from` and `to` are ids of pieces.
export function renameEdits(from, to) {
  for (const edit of allEdits().filter(({ path }) => path[0] === `piece:${from}`)) {
    delete edits()[edit.key];
    refusals.delete(edit.key);
    moveToPiece(edit, to);
    edits()[edit.key] = edit;
  }
  store();
}

export function moveToPiece(value, id) {
  value.key = JSON.stringify(JSON.parse(value.key).with(0, `piece:${id}`));
  value.path = value.path.with(0, `piece:${id}`);
}

// One save at a time. Resolves to whether all the chosen edits were saved.
/** @type {(isChosen?: (edit: any) => boolean) => Promise<boolean>} */
export const save = (isChosen = () => true) => (saving = saving.then(() => send(allEdits().filter(isChosen))));

async function send(sent) {
  if (!sent.length) return true;
  const own = edits();
  try {
    const { files, refused } = await postJson("save", { game: state.game }, (inFlight = sent));
    const saved = new Map(sent.filter(({ key }) => !refused[key]).map((edit) => [edit.key, asSaved(edit)]));
    for (const [key, after] of saved) {
      const latest = (stored[state.game]?.[key] ? edits() : own)[key];
      for (const each of [own, edits()]) delete each[key];
      // What was typed meanwhile is an edit of the text that is saved now.
      if (latest && (latest.text ?? "") !== after.text) edits()[after.key] = { ...latest, key: after.key, version: after.version };
      refusals.delete(key);
    }
    for (const [key, why] of Object.entries(refused)) refusals.set(key, why);
    emit("saved", (value) => saved.has(value.key) && showSaved(value, saved.get(value.key)));
    const isWhole = saved.size === sent.length;
    changed(isWhole ? savedIn(files) : `Not saved: ${counted(sent.length - saved.size, "change")}`, isWhole ? "good" : "bad");
    return isWhole;
  } catch (error) {
    changed(`Not saved: ${errorText(error)}`, "bad");
    return false;
  } finally {
    inFlight = [];
  }
}

// The key and the version that the server now gives the edit's value.
function asSaved({ key, version, text, is_anchored: isAnchored }) {
  return {
    key: isAnchored && text ? JSON.stringify([...JSON.parse(key).slice(0, -2), text, "1"]) : key,
    version: `${version.split("\x04")[0]}\x04${(text ?? "").trim()}`,
    text: text ?? "",
    is_own: text !== null,
  };
}

// A form shows a save at once, while it waits for the server's new values.
function showSaved(value, saved) {
  Object.assign(value, saved);
  if (value.state) value.state = saved.text ? "translated" : "missing";
}

// A change that is saved at once, such as a new piece. Resolves to the answer, if it was done.
/** @type {(name: string, query: object, file?: Blob) => Promise<any>} */
export async function changeFiles(name, query, file) {
  try {
    const answer = await postJson(name, { game: state.game, ...query }, file);
    say(savedIn(answer.files), "good");
    return answer;
  } catch (error) {
    return say(capitalized(errorText(error)), "bad");
  }
}

// `way` is undo or redo. What is not saved yet is taken back first.
export async function step(way) {
  const newest = Math.max(...allEdits().map(({ time }) => time));
  if (way === "undo" && allEdits().length) return discard(allEdits().filter(({ time }) => newest - time < ONE_GESTURE));
  if (way === "redo" && canBringBack()) return bringBack();
  const answer = await changeFiles(way, {});
  if (answer) say(`${way === "undo" ? "Took back the last save" : "Saved again"} in ${fileNames(answer.files)}`, "good");
}

export function say(text, tone = "") {
  Object.assign(notice, { text, tone });
  clearTimeout(noticeTimer);
  if (tone === "good") noticeTimer = setTimeout(() => say(""), 6000);
  emit("said");
}

const fileNames = (paths) => paths.map((path) => path.split(/[\\/]/).pop()).join(", ");
const savedIn = (files) => (files.length ? `Saved in ${fileNames(files)}` : "Nothing to save");
const store = () => localStorage.setItem(storeName, JSON.stringify(stored));

function changed(text = "", tone = "") {
  store();
  say(text, tone);
  emit("edits");
}

addEventListener("storage", ({ key, newValue }) => {
  if (key !== storeName) return;
  stored = JSON.parse(newValue ?? "{}");
  emit("said");
  if (app.canEdit) emit("edits");
});
addEventListener("beforeunload", (event) => gamesWithEdits().length && event.preventDefault());
