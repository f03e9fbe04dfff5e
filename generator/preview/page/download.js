// The dialog that saves an edition's PDFs.

import { $, counted, element } from "./dom.js";
import { get, getJson, editionQuery, errorText } from "./server.js";

const dialog = $("#downloads");
const outcome = $(".outcome", dialog);

async function attempt(doing, work) {
  outcome.textContent = doing;
  outcome.textContent = await work().catch(errorText);
}

export function offerDownload(edition) {
  const { game, language, players, paper, ink } = edition;
  const stem = `${game}-${language}-${players}p-${paper}`;
  const button = (label, file, name, className = "") => {
    const onclick = () => attempt("Building…", async () => {
      const content = await (await get("/download", { ...editionQuery(edition), file })).blob();
      const href = URL.createObjectURL(content);
      element("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return `Built ${name}`;
    });
    return element("button", { onclick, className }, label);
  };
  $(".edition", dialog).textContent = [game, language, counted(players, "player"), paper, `ink: ${ink}`].join(" · ");
  $(".files", dialog).replaceChildren();
  dialog.showModal();
  attempt("Checking…", async () => {
    const { files, errors } = await getJson("/check", editionQuery(edition));
    if (errors) return `This edition has ${counted(errors, "error")}, and is not fit to print.`;
    const all = button("All, as a ZIP file", "all.zip", `${stem}.zip`, "primary");
    $(".files", dialog).replaceChildren(all, ...files.map((file) => button(file, file, `${stem}-${file}`)));
    all.focus();
    return "Print at actual size, not “fit to page”.";
  });
}
