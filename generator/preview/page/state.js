// The user's choices. They are stored in the URL, so a reload or a bookmark keeps them.

const DEFAULTS = {
  game: "", lang: "", beside: "", players: "", variant: "", ink: "", view: "pieces", side: "front",
  guides: "", zoom: "100", search: "", at: "", open: "",
};
const CHOICES = { view: ["pieces", "sheets", "rulebook", "rules"], side: ["front", "back", "both"] };

export const state = { ...DEFAULTS };

// Opening a close-up adds a step to the browser's history, so that Back closes it.
export function updateState(changes) {
  const opens = Boolean(changes.open) && !state.open && !history.state?.closeUp;
  const closes = changes.open === "" && Boolean(state.open) && history.state?.closeUp;
  Object.assign(state, changes);
  state.zoom = String(Math.min(400, Math.max(30, Math.round(state.zoom / 10) * 10 || 100)));
  for (const [name, choices] of Object.entries(CHOICES)) {
    if (!choices.includes(state[name])) state[name] = DEFAULTS[name];
  }
  const chosen = Object.keys(DEFAULTS).filter((name) => state[name] !== DEFAULTS[name]);
  const url = chosen.length ? `?${new URLSearchParams(chosen.map((name) => [name, state[name]]))}` : "/";
  if (opens) history.pushState({ closeUp: true }, "", url);
  else history.replaceState(closes ? null : history.state, "", url);
  if (closes) history.back();
}

// Back and Forward only close and open the close-up. The other choices stay as they are.
export function onHistory(show) {
  addEventListener("popstate", () => {
    if (location.hash) return;
    const wanted = history.state?.closeUp ? new URLSearchParams(location.search).get("open") : "";
    state.open = wanted ?? "";
    updateState({});
    show();
  });
}

// The secret that allows editing comes in the printed address. It is kept out of bookmarks.
export const secret = () => sessionStorage.getItem("secret") ?? "";
function takeSecret() {
  const given = new URLSearchParams(location.hash.slice(1)).get("edit");
  if (given) sessionStorage.setItem("secret", given);
  return given;
}
addEventListener("hashchange", () => takeSecret() && location.reload());
takeSecret();

for (const [name, value] of new URLSearchParams(location.search)) if (name in DEFAULTS) state[name] = value;
updateState({});
