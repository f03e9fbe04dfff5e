// The controls: shows the state and the edition's choices in them, and reads their input.

import { languageName } from "./app.js";
import { $, $$, element, reconcile } from "./dom.js";
import { state } from "./state.js";

function options(name, values, label) {
  const create = (value) => element("option", { value }, label(value));
  reconcile($(`select[name=${name}]`), values, (value) => value, create);
}

export function showSwitches(edition) {
  const shown = { ...state };
  if (edition) {
    const { games, languages, language, player_counts: counts } = edition;
    options("game", games, (name) => name);
    options("lang", languages, (tag) => languageName(tag));
    const others = languages.filter((tag) => tag !== language);
    options("beside", ["", ...others], (tag) => (tag ? languageName(tag) : "None"));
    reconcile($("#players"), counts, (count) => count, (value) =>
      element("label", {}, element("input", { type: "radio", name: "players", value }), String(value)));
    options("variant", ["", ...edition.variants], (name) => name || "None");
    $("#variants").hidden = !edition.variants.length;
    shown.variant = edition.variant;
    shown.game ||= edition.game;
    shown.lang ||= language;
    shown.players ||= String(edition.players);
    shown.ink ||= edition.ink;
  }
  for (const control of $$(":is(header, aside) [name]")) {
    const value = shown[control.name];
    if (control.matches("[type=radio], [type=checkbox]")) control.checked = value.split(",").includes(control.value);
    else if (control.value !== value) control.value = value;
  }
  for (const group of $$(".for-cutting")) group.disabled = state.view === "rulebook";
  $("#zoom").value = `${state.zoom}%`;
}

export function onSwitch(choose) {
  document.addEventListener("input", ({ target }) => {
    const { name, value } = target;
    if (!target.matches(":is(header, aside) [name]")) return;
    const ticked = () => $$("[name=guides]:checked").map((box) => box.value).join();
    choose({ [name]: name === "guides" ? ticked() : value });
  });
}

// The value after the chosen one. After the last comes the first.
export function nextChoice(name) {
  const choices = $$(`input[name=${name}], [name=${name}] option`);
  const index = choices.findIndex((choice) => choice.checked || choice.selected);
  return { [name]: choices[(index + 1) % choices.length]?.value ?? "" };
}
