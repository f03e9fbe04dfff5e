// Choosing a picture of the project or an icon, and adding a picture from this computer.

import { app } from "./app.js";
import { $, element, reconcile } from "./dom.js";
import { changeFiles, notice } from "./edits.js";
import { editionQuery, post, postJson } from "./server.js";

const dialog = $("#art");
const search = $("[type=search]", dialog);
let isIcon = false;
let loading = Promise.resolve();

const query = () => ({ ...editionQuery(app.editions[0]), ...(isIcon && { icon: "1" }) });

/** Resolves to the name that the project has for it now. @param {File} file */
export const upload = async (file) => (await changeFiles("upload", { name: file.name }, file))?.name;

/** Resolves to its name, or to nothing. @param {string} kind `icon` or `image` */
export function chooseArt(kind) {
  isIcon = kind === "icon";
  $("h2", dialog).textContent = isIcon ? "Choose an icon" : "Choose a picture";
  $(".upload", dialog).hidden = isIcon;
  $(".found", dialog).replaceChildren();
  search.value = dialog.returnValue = "";
  dialog.showModal();
  search.focus();
  find();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

async function find() {
  const words = search.value;
  const found = await postJson("art", { ...query(), search: words }).catch(() => []);
  if (words !== search.value) return;
  reconcile($(".found", dialog), found, ([name]) => name, choice);
  const hint = isIcon ? "Type an English word, such as wood or sword." : "The game has no pictures yet.";
  $(".outcome", dialog).textContent = found.length ? "" : words ? "Nothing has that in its name." : hint;
}

/** @param {[string, string]} entry */
function choice([name, label]) {
  const canvas = element("canvas", { width: 126, height: 126 });
  const button = element("button", { title: name, onclick: () => dialog.close(name) }, canvas, element("span", {}, label));
  // One at a time, so that the next search does not wait for them.
  loading = loading.then(async () => {
    if (!button.isConnected || !dialog.open) return;
    const picture = await (await post("thumbnail", { ...query(), name })).blob();
    canvas.getContext("2d").drawImage(await createImageBitmap(picture), 0, 0);
  }).catch(() => {});
  return button;
}

search.oninput = find;
search.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  $(".found button", dialog)?.focus();
};
$("[type=file]", dialog).onchange = async (/** @type {any} */ { target }) => {
  const name = target.files[0] && (await upload(target.files[0]));
  target.value = "";
  if (name) dialog.close(name);
  else $(".outcome", dialog).textContent = notice.text.replaceAll("`", "");
};
