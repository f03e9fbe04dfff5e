// The keyboard.

import { app } from "./app.js";
import { panCloseUp, zoomCloseUp } from "./close-up.js";
import { $ } from "./dom.js";
import { save, step as undoOrRedo } from "./edits.js";
import { focusFirstInput } from "./panel.js";
import { state } from "./state.js";
import { nextChoice } from "./switches.js";
import { goToNext } from "./translate.js";
import { figures, nextChange, open, showBefore, stepCloseUp, firstVisible } from "./gallery.js";

const TYPING_PAUSE = 1500; // milliseconds

function move(step, vertically) {
  if (state.open) return panCloseUp(step, vertically) || stepCloseUp(step);
  const all = figures();
  const from = all.indexOf(document.activeElement);
  if (from < 0) return firstVisible()?.focus();
  if (!vertically) return all[from + step]?.focus();
  const middle = (node) => node.offsetLeft + node.offsetWidth / 2;
  const onward = step > 0 ? all.slice(from) : all.slice(0, from + 1).reverse();
  const beyond = onward.filter((node) => node.offsetTop !== all[from].offsetTop);
  const row = beyond.filter((node) => node.offsetTop === beyond[0].offsetTop);
  const away = (node) => Math.abs(middle(node) - middle(all[from]));
  return row.sort((a, b) => away(a) - away(b))[0]?.focus();
}

export function listenToKeys(choose) {
  const search = $("[name=search]");
  let isHeld = false; // the key that shows the pictures from before
  let [typedAt, typedIn] = [-Infinity, undefined];
  const zoom = (way) => {
    if (state.open) zoomCloseUp(way);
    else choose({ zoom: way ? +state.zoom + way * (+state.zoom + way > 150 ? 50 : 10) : 100 });
  };
  const actions = {
    1: () => choose({ view: "pieces" }),
    2: () => choose({ view: "sheets" }),
    3: () => choose({ view: "rulebook" }),
    4: () => app.canEdit && choose({ view: "rules" }),
    f: () => choose(nextChoice("side")),
    l: () => choose(nextChoice("lang")),
    p: () => choose(nextChoice("players")),
    i: () => choose(nextChoice("ink")),
    g: () => choose({ guides: state.guides ? "" : "trim,safe,bleed" }),
    "+": () => zoom(1),
    "=": () => zoom(1),
    "-": () => zoom(-1),
    0: () => zoom(0),
    "/": () => (state.open && choose({ open: "" }), search.focus(), search.select()),
    n: goToNext,
    c: nextChange,
    b: () => showBefore((isHeld = true)),
    e: () => $("#problems").toggleAttribute("open"),
    d: () => $("#download").click(),
    "?": () => $("#help").click(),
  };
  const moves = { arrowleft: [-1], arrowright: [1], arrowup: [-1, true], arrowdown: [1, true] };

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const key = event.key.toLowerCase();
    const isInInput = target.matches("textarea, select, [type=text], [type=search], .field input");
    if (event.altKey || event.isComposing || $(".note[open]")) return;
    if (event.ctrlKey || event.metaKey) {
      if (app.canEdit && key === "s") save();
      else if (app.canEdit && (key === "z" || key === "y") && !isInInput) undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
      // In a dropdown the browser would undo the typing in another field.
      else if (key !== "z" || !target.matches("select, [type=checkbox], [type=color]")) return;
    } else if ($("#table").open) return;
    else if (target.matches(".field :is(input, select, textarea), .entry textarea, #carry")) {
      typedAt = key === "escape" ? -Infinity : event.timeStamp;
      typedIn = target;
      if (key !== "escape") return;
      (state.open ? $(".stage") : $("#gallery")).focus();
    } else if (event.timeStamp - typedAt < TYPING_PAUSE && key.length === 1 && !typedIn?.isConnected) {
      typedAt = event.timeStamp; // the field has gone from under someone who is typing
    } else if (target === search) {
      if (key === "escape") choose({ search: "" });
      else if (key !== "enter" && key !== "arrowdown") return;
      ((state.view === "rules" ? $("#rules .field :is(input, textarea)") : firstVisible()) ?? $("#gallery")).focus();
    } else if (key in moves && !target.matches("input, select, #problems *")) move(...moves[key]);
    else if ((key === "enter" || key === " ") && target.matches(".item")) open(target.key);
    else if (key === "enter" && target.matches(".stage")) focusFirstInput();
    else if (key in actions && !target.matches("select")) actions[key]();
    else return;
    event.preventDefault();
  });
  const release = () => isHeld && showBefore((isHeld = false));
  document.addEventListener("keyup", ({ key }) => key.toLowerCase() === "b" && release());
  addEventListener("blur", release);
}
