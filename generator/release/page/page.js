const $ = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
document.documentElement.classList.add("has-script");

const form = $("#edition");
const dialog = $("#close-up");

function showChosenEdition() {
  const chosen = [...new FormData(form)];
  for (const part of all(".downloads a, .box")) {
    part.hidden = !chosen.every(([kind, value]) => (part.dataset[kind] ?? value) === value);
  }
  search();
}

// The choices and the search are in the address, so they last through Back and another language.
function remember() {
  const kept = new URLSearchParams(new FormData(form));
  if ($("#search").value) kept.set("search", $("#search").value);
  history.replaceState(history.state, "", `#${kept}`);
  for (const link of all("a[lang]", form)) link.hash = kept;
}

function recall() {
  const kept = new URLSearchParams(location.hash.slice(1));
  for (const input of all("input", form)) if (kept.get(input.name) === input.value) input.checked = true;
  $("#search").value = kept.get("search") ?? $("#search").value;
  for (const link of all("a[lang]", form)) link.hash = location.hash;
  showChosenEdition();
}

// Without case, accents, or the difference between a typed and a typeset sign.
const folded = (text) =>
  text.normalize("NFKD").replace(/[\p{M}\u0640\xad'‘’ʼ`´"“”„]/gu, "").replace(/[\p{Pd}−]/gu, "-").toLowerCase();

function search() {
  const words = folded($("#search").value.replaceAll("´", "")).split(/\s+/);
  for (const set of all(".set")) {
    const pieces = all("li", set);
    const title = set.querySelector("h3").textContent;
    for (const piece of pieces) {
      const text = folded(`${title} ${piece.querySelector("bdi").textContent} ${piece.dataset.text}`);
      piece.hidden = !words.every((word) => text.includes(word));
    }
    set.hidden = pieces.every((piece) => piece.hidden);
  }
  $("#no-match").hidden = all(".box:not([hidden]) .set").some((set) => !set.hidden);
}

// Letter is the usual paper in the United States and Canada.
const letter = $("[name=paper][value=letter]");
if (letter && /-(US|CA)$/i.test(navigator.language)) letter.checked = true;
for (const control of [form, $("#search")]) {
  control.addEventListener("input", () => {
    remember();
    showChosenEdition();
  });
}
addEventListener("pageshow", recall);
recall();

$("#pieces").addEventListener("click", (event) => {
  const piece = event.target.closest("li a")?.parentElement;
  if (!piece || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const faces = [piece.querySelector("img").cloneNode()];
  if (piece.dataset.back) faces.push(Object.assign(new Image(), { src: piece.dataset.back, alt: "" }));
  $("#close-up-name").textContent = piece.querySelector("bdi").textContent;
  $("#close-up .faces").replaceChildren(...faces);
  dialog.classList.remove("enlarged");
  dialog.showModal();
  history.pushState({ isOpen: true }, "");
});
addEventListener("popstate", () => dialog.close());
dialog.addEventListener("close", () => history.state?.isOpen && history.back());
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog) dialog.close();
  if (target.matches("img")) dialog.classList.toggle("enlarged");
});
