const $ = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
document.documentElement.classList.add("has-script");

function showChosenEdition() {
  const chosen = [...new FormData($("#edition"))];
  for (const link of all(".downloads a")) {
    link.hidden = !chosen.every(([kind, value]) => link.dataset[kind] === value);
  }
}

// Letter is the usual paper in the United States and Canada.
const letter = $("[name=paper][value=letter]");
if (letter && /-(US|CA)$/i.test(navigator.language)) letter.checked = true;
$("#edition").addEventListener("change", showChosenEdition);
addEventListener("pageshow", showChosenEdition);
showChosenEdition();

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

$("#search").addEventListener("input", ({ target }) => {
  const words = folded(target.value).split(/\s+/);
  for (const set of all(".set")) {
    const pieces = all("li", set);
    const title = set.querySelector("h3").textContent;
    for (const piece of pieces) {
      const text = folded(`${title} ${piece.querySelector("bdi").textContent} ${piece.dataset.text}`);
      piece.hidden = !words.every((word) => text.includes(word));
    }
    set.hidden = pieces.every((piece) => piece.hidden);
  }
  $("#no-match").hidden = all(".set").some((set) => !set.hidden);
});

$("#pieces").addEventListener("click", (event) => {
  const piece = event.target.closest("li a")?.parentElement;
  if (!piece || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const faces = [piece.querySelector("img").cloneNode()];
  if (piece.dataset.back) faces.push(Object.assign(new Image(), { src: piece.dataset.back, alt: "" }));
  $("#close-up-name").textContent = piece.querySelector("bdi").textContent;
  $("#close-up .faces").replaceChildren(...faces);
  $("#close-up").showModal();
});
$("#close-up").addEventListener("click", ({ target, currentTarget }) => {
  if (target === currentTarget) currentTarget.close();
});
