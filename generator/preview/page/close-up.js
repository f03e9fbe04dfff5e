// The close-up of one item: its sides, large and zoomable, with its facts and its problems.

import { app, emit, isStale, translatedEdition } from "./app.js";
import { $, $$, capitalized, element, reconcile, setVariables, withCode } from "./dom.js";
import { showPanel } from "./panel.js";
import { loadPictures } from "./pictures.js";
import { first, showRow, sizeText } from "./sides.js";
import { state, updateState } from "./state.js";

const closeUp = $("#close-up");
const stage = $(".stage", closeUp);
const MAX_ZOOM = 12;
let zoom = 1;

// `row` has the open item of each edition. Without one, the close-up closes.
export function showCloseUp(row) {
  if (!row) {
    showPanel(undefined);
    if (closeUp.open) closeUp.close("quietly");
    return;
  }
  const item = first(row);
  if (!closeUp.open) closeUp.showModal();
  if (stage.firstChild?.key !== item.id) zoomCloseUp(0);
  reconcile(stage, [item.id], (id) => id, () => element("div", { className: "sides" }));
  const oneSideOnly = row.length > 1 && state.side !== "both" && item.back;
  showRow(stage.firstChild, stage, row, oneSideOnly ? [state.side] : ["front", "back"], app.canEdit);
  $("h2", closeUp).textContent = item.name;
  showFacts(row, item);
  showFindings(row);
  $(".before", closeUp).hidden = !row.some((each) => each?.before);
  showPanel(item);
}

function showFacts(row, item) {
  const was = item.before && item.before.copies !== item.copies ? ` (was ${item.before.copies})` : "";
  const facts = item.place ? [["id", item.id], ["file", item.place], ["count", `${item.copies}${was}`]] : [["file", item.group]];
  const fieldsOf = (each) => ((app.showsBefore && each?.before) || each)?.fields;
  const fields = fieldsOf(item).map(([name]) => {
    const values = row.map((each) => fieldsOf(each)?.find(([other]) => other === name)?.[1]);
    return [name, [...new Set(values.filter(Boolean))].join("\n")];
  });
  $(".facts", closeUp).replaceChildren(...[...facts, ["size", sizeText(item)], ...fields].flatMap(
    ([name, value]) => [element("dt", {}, name), element("dd", { dir: "auto" }, value)]));
}

// Its own errors and warnings, and those that the unsaved edits cause anywhere.
function showFindings(row) {
  const own = row.flatMap((item) => item?.diagnostics ?? []);
  const caused = app.editions.flatMap((edition) => edition.caused ?? []);
  // While translating, each entry shows its own state.
  const all = [...own, ...caused].filter(({ code }) => code !== "translation" || !translatedEdition());
  const found = [...new Map(all.map((each) => [each.subject + each.message, each])).values()];
  if (translatedEdition() && caused.some(isStale)) {
    found.push({ severity: "warning", message: "the original is changed, so its translation will need another look" });
  }
  if (!own.length && !translatedEdition() && row.some((item) => item?.is_draft)) {
    found.push({ severity: "error", message: "a text that it shares with other pieces has an error, or no translation" });
  }
  if (!found.length && app.editions.some(({ outdated }) => outdated)) {
    found.push({ severity: "warning", message: "this is the last good picture, because the game has an error elsewhere" });
    found.push(...app.editions[0].diagnostics.filter(({ severity }) => severity === "error"));
  }
  const entry = ({ severity, message, hint, subject, file, line }) => element("li", { className: severity },
    element("p", {}, subject && !subject.startsWith(first(row).id) && `${subject}: `, ...withCode(capitalized(message))),
    hint && element("p", { className: "cure" }, ...withCode(capitalized(hint))),
    file && element("p", { className: "cure" }, `${file}:${line}`));
  const list = $(".findings", closeUp);
  if (list.shown !== (list.shown = JSON.stringify(found))) list.replaceChildren(...found.slice(0, 8).map(entry));
}

// `steps` is how far to zoom in or out; 0 fits the item again. The point under `around` stays put.
export function zoomCloseUp(steps, around) {
  const box = stage.getBoundingClientRect();
  const [x, y] = around ? [around.clientX - box.left, around.clientY - box.top] : [box.width / 2, box.height / 2];
  const [across, down] = [(stage.scrollLeft + x) / stage.scrollWidth, (stage.scrollTop + y) / stage.scrollHeight];
  zoom = steps ? Math.min(MAX_ZOOM, Math.max(1, zoom * Math.SQRT2 ** steps)) : 1;
  setVariables(stage, { zoom });
  stage.classList.toggle("zoomed", zoom > 1.001);
  stage.scrollTo(across * stage.scrollWidth - x, down * stage.scrollHeight - y);
  $("[data-zoom='0']", closeUp).textContent = `${Math.round(zoom * 100)}%`;
  loadPictures();
}

export function panCloseUp(step, vertically) {
  if (zoom > 1.001) stage.scrollBy(vertically ? 0 : step * 120, vertically ? step * 120 : 0);
  return zoom > 1.001;
}

stage.addEventListener("wheel", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  if (event.deltaY) zoomCloseUp(-Math.sign(event.deltaY) * Math.min(1, Math.abs(event.deltaY) / 50), event);
}, { passive: false });
stage.addEventListener("dblclick", (event) => event.target.closest(".region, .overlay") || zoomCloseUp(zoom > 1.001 ? 0 : 3, event));
stage.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY }) => {
  if (buttons === 1 && pointerType === "mouse") stage.scrollBy(-movementX, -movementY);
});
for (const button of $$("[data-zoom]")) button.onclick = () => zoomCloseUp(+button.dataset.zoom);
closeUp.addEventListener("close", () => {
  const [id, wasQuiet] = [stage.firstChild?.key, closeUp.returnValue === "quietly"];
  closeUp.returnValue = "";
  if (closeUp.open) return;
  stage.replaceChildren();
  if (!wasQuiet) updateState({ open: "" });
  showPanel(undefined);
  emit("closed", id);
});
