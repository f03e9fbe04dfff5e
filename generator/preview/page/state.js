// The user's choices. They are stored in the URL, so a reload or a bookmark keeps them.

const DEFAULTS = {
  game: "", lang: "", beside: "", players: "", ink: "", view: "pieces", side: "front",
  guides: "", zoom: "100", search: "", at: "", open: "",
};
const CHOICES = { view: ["pieces", "sheets", "rulebook"], side: ["front", "back", "both"] };

export const state = { ...DEFAULTS };

export function updateState(changes) {
  Object.assign(state, changes);
  state.zoom = String(Math.min(400, Math.max(30, Math.round(state.zoom / 10) * 10 || 100)));
  for (const [name, choices] of Object.entries(CHOICES)) {
    if (!choices.includes(state[name])) state[name] = DEFAULTS[name];
  }
  const chosen = Object.keys(DEFAULTS).filter((name) => state[name] !== DEFAULTS[name]);
  const query = new URLSearchParams(chosen.map((name) => [name, state[name]]));
  history.replaceState(null, "", chosen.length ? `?${query}` : "/");
}

updateState(Object.fromEntries(new URLSearchParams(location.search)));
