// The keyboard.

import { $ } from "./dom.js";
import { state } from "./state.js";
import { nextChoice } from "./switches.js";
import { figures, open, showBefore, stepCloseUp, firstVisible } from "./gallery.js";

export function nextChange() {
  const all = figures();
  const from = all.findIndex((node) => (state.open ? node.key === state.open : node === document.activeElement));
  const next = [...all.slice(from + 1), ...all].find((node) => node.matches(".changed"));
  if (next && state.open) open(next.key);
  else next?.focus();
}

function move(step, vertically) {
  if (state.open) return stepCloseUp(step);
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
  const zoom = (way) => choose({ zoom: +state.zoom + way * (+state.zoom + way > 150 ? 50 : 10) });
  const actions = {
    1: () => choose({ view: "pieces" }),
    2: () => choose({ view: "sheets" }),
    3: () => choose({ view: "rulebook" }),
    f: () => choose(nextChoice("side")),
    l: () => choose(nextChoice("lang")),
    p: () => choose(nextChoice("players")),
    i: () => choose(nextChoice("ink")),
    g: () => choose({ guides: state.guides ? "" : "trim,safe,bleed" }),
    "+": () => zoom(1),
    "=": () => zoom(1),
    "-": () => zoom(-1),
    0: () => choose({ zoom: 100 }),
    "/": () => (search.focus(), search.select()),
    c: nextChange,
    b: () => showBefore(true),
    e: () => $("#problems").toggleAttribute("open"),
    d: () => $("#download").click(),
    "?": () => $("#help").click(),
  };
  const moves = { arrowleft: [-1], arrowright: [1], arrowup: [-1, true], arrowdown: [1, true] };

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || $(".note[open]")) return;
    if (target === search) {
      if (key === "escape") choose({ search: "" });
      else if (key !== "enter" && key !== "arrowdown") return;
      (firstVisible() ?? $("#gallery")).focus();
    } else if (key in moves && !target.matches("input, select, #problems *")) move(...moves[key]);
    else if ((key === "enter" || key === " ") && target.matches(".item")) open(target.key);
    else if (key in actions && !target.matches("select")) actions[key]();
    else return;
    event.preventDefault();
  });
  document.addEventListener("keyup", ({ key }) => key.toLowerCase() === "b" && showBefore(false));
  addEventListener("blur", () => showBefore(false));
}
