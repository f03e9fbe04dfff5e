// Updates the page when the files, the unsaved edits or the user's choices change.

import { app, emit, on } from "./app.js";
import { $, $$, setData } from "./dom.js";
import { offerDownload } from "./download.js";
import { allEdits, openStore, savesDone, say, setRefusals } from "./edits.js";
import { listenToKeys } from "./keys.js";
import { picturesLoaded } from "./pictures.js";
import { followRenames } from "./pieces.js";
import { showProblems } from "./problems.js";
import "./rules.js";
import "./save-bar.js";
import { getJson, editionQuery, errorText, hasStopped, postJson } from "./server.js";
import { onHistory, updateState, state } from "./state.js";
import { onSwitch, showSwitches } from "./switches.js";
import { restoreScroll, showGallery } from "./gallery.js";

const NEEDS_SERVER = ["game", "lang", "beside", "players", "variant", "ink", "view"];
const PAUSE_BEFORE_CHECK = 600; // milliseconds without a keystroke
const SLOW = 1000;
const scrollPositions = {}; // for each game and view that was shown before
let statusText = "Watching for changes";
let refreshing = new AbortController();
let viewChanged = true;
let drawing = null; // a promise, while the server lays out what was typed
let drawnEdits = "[]";

function status(text, tone = "") {
  Object.assign($("#status"), { textContent: text, title: text, className: tone });
}

function banner(text) {
  for (const node of $$(".banner")) Object.assign(node, { textContent: text, hidden: !text });
}

const currentEdits = () => (app.canEdit ? allEdits() : []);

async function refresh() {
  refreshing.abort();
  const { signal } = (refreshing = new AbortController());
  const { game, lang, beside, players, variant, ink, view } = state;
  const edits = currentEdits();
  const ask = (name, query) => (edits.length ? postJson(name, query, edits, signal) : getJson(`/${name}`, query, signal));
  const fetchViews = async () => {
    const fresh = [await ask("view", { game, lang, players, variant, ink, view })];
    const hasOther = beside !== fresh[0].language && fresh[0].languages.includes(beside);
    return hasOther ? [...fresh, await ask("view", { game, lang: beside, players, variant, ink, view })] : fresh;
  };
  drawnEdits = JSON.stringify(edits);
  $("#status").className = "busy";
  const slow = setTimeout(() => signal.aborted || status("Laying out…", "busy"), SLOW);
  try {
    const fetched = fetchViews();
    drawing = fetched.catch(() => {});
    const fresh = await fetched;
    show(fresh);
    // The full check keeps the server busy for a moment, so load the pictures first.
    await picturesLoaded();
    if (edits.length) await new Promise((resolve) => setTimeout(resolve, PAUSE_BEFORE_CHECK));
    const reports = await Promise.all(fresh.map((each) => ask("check", { ...editionQuery(each), view })));
    if (reports.some((each, index) => each.outdated !== fresh[index].outdated)) show(await fetchViews());
    status(statusText, showProblems(reports, reports.some((each) => each.outdated)) ? "bad" : "");
  } catch (error) {
    if (!signal.aborted) status(errorText(error), "bad");
  } finally {
    clearTimeout(slow);
  }
}

// One layout at a time: the keystrokes that come meanwhile are drawn together.
async function redrawEdits() {
  await drawing;
  if (JSON.stringify(currentEdits()) !== drawnEdits) refresh();
}

function show(fresh) {
  setRefusals(fresh[0].refused);
  followRenames(app.editions[0], fresh[0]);
  app.editions = fresh;
  const [edition, other] = fresh;
  // The server may answer with another edition, so store its choices. A choice that the user
  // never made stays empty, and so follows the game's default.
  const given = Object.entries(editionQuery(edition)).filter(([name]) => state[name] || name === "game");
  updateState({ ...Object.fromEntries(given.map(([name, value]) => [name, String(value)])), beside: other?.language ?? "" });
  if (!edition.outdated || viewChanged) $("#title").textContent = edition.title || edition.game;
  document.title = `${$("#title").textContent} · pnpgen`;
  document.body.classList.toggle("can-edit", app.canEdit);
  showSwitches(edition);
  showGallery();
  if (viewChanged) restoreScroll();
  viewChanged = false;
  if (fresh.some((each) => each.errors)) showProblems(fresh, fresh.some((each) => each.outdated));
  emit("shown");
  redrawEdits();
}

function choose(changes) {
  if ("game" in changes || "view" in changes) {
    const { game, view } = { ...state, ...changes };
    scrollPositions[`${state.game} ${state.view}`] = state.at;
    changes = { open: "", ...changes, at: scrollPositions[`${game} ${view}`] ?? "" };
  }
  if (state.beside && changes.lang === state.beside && !changes.beside) changes.beside = app.editions[0].language;
  updateState(changes);
  showSwitches(app.editions[0]);
  if (NEEDS_SERVER.some((name) => name in changes)) {
    viewChanged = true;
    if ("game" in changes && app.canEdit) checkEditing(true);
    refresh();
  } else {
    showGallery();
    restoreScroll();
    emit("redraw");
  }
}

// With --edit, finds out whether this page may edit, and what Undo would restore.
async function checkEditing(isOffered) {
  const answer = isOffered && (await postJson("status", { game: state.game }).catch((error) => ({ refusal: errorText(error) })));
  app.canEdit = Boolean(answer) && !answer.refusal;
  setData(document.body, "readOnly", answer.read_only);
  banner(answer.refusal ?? answer.read_only ?? "");
  for (const [way, title] of [["undo", "Take back the last save"], ["redo", "Save again"]]) {
    $(`header .${way}`).disabled = !answer[way]?.length;
    $(`header .${way}`).title = answer[way]?.length ? `${title} in ${answer[way].join(", ")}` : "";
  }
  if (!app.canEdit && state.view === "rules") updateState({ view: "pieces" });
  if (!app.canEdit) say("");
}

// A hidden page stops polling, because a browser's tabs share six connections to a server.
async function followFiles() {
  let revision = "";
  let listening;
  document.addEventListener("visibilitychange", () => listening.abort());
  for (;;) {
    listening = new AbortController();
    const { signal } = listening;
    if (document.hidden) {
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
      continue;
    }
    try {
      const answer = await getJson("/revision", { after: revision }, signal);
      if (answer.revision === revision) continue;
      revision = answer.revision;
      const names = answer.saved.map((path) => path.split(/[\\/]/).pop());
      if (names.length) statusText = `${names.join(", ")} · ${new Date().toLocaleTimeString()}`;
      openStore(answer.project);
      await checkEditing(answer.editing);
      await savesDone(); // until then the edits are of the old values
      emit("files");
      refresh();
    } catch (error) {
      if (signal.aborted) continue;
      status(errorText(error), "bad");
      if (hasStopped(error)) banner("The preview has stopped. Start it again, and this page goes on.");
      revision = "";
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

$("#help").onclick = () => $("#keys").showModal();
$("#download").onclick = offerDownload;
$("#fold").onclick = () => ($("#fold").ariaExpanded = document.body.classList.toggle("unfolded"));
for (const dialog of $$("dialog")) {
  // Not on a click, which also comes when a selection is dragged out of the dialog.
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
on("choose", choose);
on("edits", redrawEdits);
onHistory(showGallery);
onSwitch(choose);
listenToKeys(choose);
showSwitches();
followFiles();
