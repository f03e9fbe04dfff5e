// Adding, duplicating and removing pieces, dropping a picture on one, and following one that is renamed.

import { app, emit } from "./app.js";
import { upload } from "./art.js";
import { $, oneAtATime } from "./dom.js";
import { allEdits, changeFiles, discard, renameEdits, save, say, setEdit } from "./edits.js";
import { editionQuery, postJson } from "./server.js";
import { state, updateState } from "./state.js";

/** Without its seat. @param {string} id */
export const pieceId = (id) => id.split("/").slice(0, 2).join("/");

/** `id` is a piece's, or to add one, a set's. */
export const changePiece = oneAtATime(async (/** @type {string} */ action, /** @type {string} */ id) => {
  const isOwn = (/** @type {any} */ { path }) => path[0] === `piece:${pieceId(id)}`;
  const typed = allEdits().filter(isOwn);
  // A copy has what the page shows, and undoing a removal brings back what was typed.
  if (typed.length && !(await save(isOwn)) && action === "duplicate") return;
  const answer = await changeFiles("piece", { action, id: pieceId(typed.length && state.open ? state.open : id) });
  if (answer && action === "remove" && allEdits().some(isOwn)) discard(allEdits().filter(isOwn));
  if (answer?.id && !$("#table").open) emit("added", answer.id);
});

/** A piece was renamed if one new id stands where one old id stood. @param {any} old @param {any} fresh */
export function followRenames(old, fresh) {
  if (!old || ["game", "view", "players", "variant"].some((name) => old[name] !== fresh[name])) return;
  const [before, after] = [old, fresh].map(({ items }) => items.map((/** @type {any} */ { id }) => id));
  if (fresh.view !== "pieces" || before.length !== after.length) return;
  const [had, has] = [new Set(before), new Set(after)];
  before.forEach((/** @type {string} */ id, /** @type {number} */ index) => {
    if (has.has(id) || had.has(after[index]) || old.items[index].group !== fresh.items[index].group) return;
    renameEdits(pieceId(id), pieceId(after[index]));
    if (state.open === id) updateState({ open: after[index] });
    emit("renamed", { from: id, to: after[index] });
  });
}

/** @param {string} id @param {File} file */
async function dropPicture(id, file) {
  const { values } = await postJson("form", { ...editionQuery(app.editions[0]), id });
  const value = values.find((/** @type {any} */ each) => each.type === "image" && !each.tile);
  if (!value || value.read_only) return say(value?.read_only ?? "This piece has no field for a picture.", "bad");
  const name = await upload(file);
  if (!name) return;
  setEdit(value, name);
  await save(({ key }) => key === value.key);
}

// A file that misses a piece must not replace the page.
for (const type of ["dragover", "drop"]) {
  document.addEventListener(type, (/** @type {any} */ event) => {
    if (!app.canEdit || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    const id = event.target.closest("#close-up") ? state.open : event.target.closest(".item")?.key;
    if (type === "drop" && id) dropPicture(id, event.dataTransfer.files[0]);
  });
}
for (const action of ["duplicate", "remove"]) $(`#close-up .${action}`).onclick = () => changePiece(action, state.open);
