// The dialog that saves an edition's PDFs, or only what changed since an earlier build.

import { app, on } from "./app.js";
import { $, counted, element, oneAtATime, reconcile } from "./dom.js";
import { allEdits } from "./edits.js";
import { get, getJson, editionQuery, errorText, post } from "./server.js";
import { state } from "./state.js";

const dialog = $("#downloads");
const outcome = $(".outcome", dialog);
const since = $("select", dialog);
let edition; // as the server named it for the files on offer
let builds = [];
let checking = new AbortController();

const stem = ({ language, players, paper, ink }) => `${edition.game}-${language}-${players}p-${paper}-${ink}`;

// With --edit a download goes into the history, so that `--since` knows the id on its sheets.
const download = oneAtATime(async (query, name) => {
  let isRecorded = app.canEdit;
  outcome.textContent = "Building…";
  try {
    const whole = { ...editionQuery(edition), ...query };
    const unrecorded = () => ((isRecorded = false), get("/download", whole)); // the history may be read-only
    const content = await (await (isRecorded ? post("download", whole).catch(unrecorded) : unrecorded())).blob();
    const href = URL.createObjectURL(content);
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    if (isRecorded) showBuilds(await getJson("/builds", whole));
    outcome.textContent = `Built ${name}${isRecorded ? ", and added it to the history" : ""}`;
  } catch (error) {
    outcome.textContent = errorText(error);
  }
});

// Asks for the edition that the switches show, which the gallery may not have reached yet.
async function check() {
  checking.abort();
  const { signal } = (checking = new AbortController());
  const { game, lang, players, variant, ink } = state;
  outcome.textContent = "Checking…";
  dialog.ariaBusy = true;
  try {
    const query = { game, lang, players, variant, ink };
    const [checked, earlier] = await Promise.all([getJson("/check", query, signal), getJson("/builds", query, signal)]);
    edition = checked;
    showFiles();
    showBuilds(earlier);
  } catch (error) {
    if (signal.aborted) return;
    outcome.textContent = errorText(error);
  }
  dialog.ariaBusy = false;
}

function showFiles() {
  const { game, language, players, paper, ink, files, strict, warnings } = edition;
  const errors = edition.errors + (strict ? warnings : 0);
  $(".edition", dialog).textContent = [game, language, counted(players, "player"), paper, `ink: ${ink}`].join(" · ");
  const button = (file) => file === "all.zip"
    ? element("button", { className: "primary", onclick: () => download({ file }, `${stem(edition)}.zip`) }, "All, as a ZIP file")
    : element("button", { onclick: () => download({ file }, `${stem(edition)}-${file}`) }, file);
  const hadNone = !$(".files button", dialog);
  reconcile($(".files", dialog), errors ? [] : ["all.zip", ...files], (file) => file, button);
  if (hadNone) $(".files button", dialog)?.focus();
  const advice = app.canEdit && allEdits().length ? "Changes that are not saved yet are left out." : "Print at actual size, not “fit to page”.";
  outcome.textContent = errors ? `This edition has ${counted(errors, "error")}, and is not fit to print.` : advice;
}

function showBuilds(found) {
  builds = found;
  const label = ({ date, language, players, paper, ink, build }) =>
    [new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }), language, `${players}p`, paper, `ink: ${ink}`, build].join(" · ");
  const isNew = !since.value;
  reconcile(since, builds, ({ build }) => build, ({ build }) => element("option", { value: build }), (option, each) => (option.text = label(each)));
  if (isNew) since.value = (builds.find((each) => stem(each) === stem(edition)) ?? builds[0])?.build;
  $(".reprint", dialog).hidden = false;
  $(".reprint div", dialog).hidden = !builds.length;
  $(".reprint p", dialog).hidden = builds.length > 0;
}

export function offerDownload() {
  $(".edition", dialog).textContent = "";
  $(".files", dialog).replaceChildren();
  since.replaceChildren();
  $(".reprint", dialog).hidden = true;
  $(".record", dialog).hidden = app.canEdit;
  dialog.showModal();
  check();
}

$(".reprint button", dialog).onclick = () => {
  const chosen = builds.find(({ build }) => build === since.value);
  download({ since: chosen.build }, `${stem(chosen)}-since-${chosen.build}.zip`);
};
on("files", () => dialog.open && check());
