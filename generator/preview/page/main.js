// Updates the page when the files or the user's choices change.

import { $, $$ } from "./dom.js";
import { offerDownload } from "./download.js";
import { listenToKeys, nextChange } from "./keys.js";
import { picturesLoaded } from "./pictures.js";
import { showProblems } from "./problems.js";
import { getJson, editionQuery, errorText } from "./server.js";
import { updateState, state } from "./state.js";
import { onSwitch, showSwitches } from "./switches.js";
import { restoreScroll, showGallery } from "./gallery.js";

const NEEDS_SERVER = ["game", "lang", "beside", "players", "ink", "view"];
const scrollPositions = {}; // for each game and view that was shown before
let editions = [];
let statusText = "Watching for changes";
let refreshing = new AbortController();
let viewChanged = true;

function status(text, tone = "") {
  Object.assign($("#status"), { textContent: text, title: text, className: tone });
}

async function refresh() {
  refreshing.abort();
  const { signal } = (refreshing = new AbortController());
  const { game, lang, beside, players, ink, view } = state;
  const fetchView = (lang) => getJson("/view", { game, lang, players, ink, view }, signal);
  $("#status").className = "busy";
  try {
    const fresh = [await fetchView(lang)];
    if (beside !== fresh[0].language && fresh[0].languages.includes(beside)) fresh.push(await fetchView(beside));
    show(fresh);
    // The full check keeps the server busy for a moment, so load the pictures first.
    await picturesLoaded();
    const reports = await Promise.all(fresh.map((each) => getJson("/check", editionQuery(each), signal)));
    showProblems(reports, fresh.some((each) => each.outdated));
    status(statusText, reports.some((each) => each.errors) ? "bad" : "");
  } catch (error) {
    if (!signal.aborted) status(errorText(error), "bad");
  }
}

function show(fresh) {
  editions = fresh;
  const [edition, other] = fresh;
  // The server may answer with another edition, so store its choices. A choice that the user
  // never made stays empty, and so follows the game's default.
  const given = Object.entries(editionQuery(edition)).filter(([name]) => state[name] || name === "game");
  updateState({ ...Object.fromEntries(given.map(([name, value]) => [name, String(value)])), beside: other?.language ?? "" });
  if (!edition.outdated || viewChanged) $("#title").textContent = edition.title || edition.game;
  document.title = `${$("#title").textContent} · pnpgen`;
  showSwitches(edition);
  showGallery(fresh);
  if (viewChanged) restoreScroll();
  viewChanged = false;
  if (fresh.some((each) => each.errors)) showProblems(fresh, fresh.some((each) => each.outdated));
}

function choose(changes) {
  if ("game" in changes || "view" in changes) {
    const { game, view } = { ...state, ...changes };
    scrollPositions[`${state.game} ${state.view}`] = state.at;
    changes = { ...changes, at: scrollPositions[`${game} ${view}`] ?? "", open: "" };
  }
  if (state.beside && changes.lang === state.beside) changes.beside = editions[0].language;
  updateState(changes);
  showSwitches(editions[0]);
  if (NEEDS_SERVER.some((name) => name in changes)) {
    viewChanged = true;
    refresh();
  } else {
    showGallery();
    restoreScroll();
  }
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
      refresh();
    } catch (error) {
      if (signal.aborted) continue;
      status(errorText(error), "bad");
      revision = "";
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

$("#changes").onclick = nextChange;
$("#help").onclick = () => $("#keys").showModal();
$("#download").onclick = () => editions.length && offerDownload(editions[0]);
for (const dialog of $$("dialog")) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
onSwitch(choose);
listenToKeys(choose);
showSwitches();
followFiles();
