// Errors and warnings, each with its file, its line and its hint.

import { translatedEdition } from "./app.js";
import { $, counted, element, withCode } from "./dom.js";

const panel = $("#problems");
let shown = "";
let hadAttention = false;

// Returns whether there is an error, other than a text that is still to be translated here.
export function showProblems(reports, outdated) {
  const listed = reports.flatMap((report) => report.diagnostics);
  const found = [...new Map(listed.map((each) => [JSON.stringify(each), each])).values()];
  found.sort((a, b) => a.severity.localeCompare(b.severity));
  // Count a problem that both languages have once. Include those that the server did not list.
  const amount = (severity) => {
    const among = (list) => list.filter((each) => each.severity === severity).length;
    return reports.reduce((sum, report) => sum + report[`${severity}s`], among(found) - among(listed));
  };
  const [errors, warnings] = [amount("error"), amount("warning")];
  // A translator sees what is missing on the pieces themselves.
  const needsAttention = found.some(({ severity, code }) => severity === "error" && !(code === "translation" && translatedEdition()));
  if (needsAttention !== hadAttention) panel.open = hadAttention = needsAttention;
  const onlyTranslations = errors > 0 && !needsAttention;
  panel.classList.toggle("error", needsAttention);
  panel.hidden = !found.length;
  const counts = [errors && (onlyTranslations ? `${counted(errors, "text")} to translate` : counted(errors, "error")), warnings && counted(warnings, "warning")];
  $("strong", panel).textContent = counts.filter(Boolean).join(", ");
  $("summary span", panel).textContent = [
    outdated && "The pictures are the last good ones.",
    warnings && reports[0].strict && "This game is strict, so a warning stops its build too.",
    errors + warnings > found.length && `The first ${found.length} are listed.`,
  ].filter(Boolean).join(" ");
  if (shown !== (shown = JSON.stringify(found))) $("ol", panel).replaceChildren(...found.map(entry));
  return needsAttention;
}

function entry({ severity, file, line, column, cell, subject, message, hint, source }) {
  const place = file && element("span", { className: "place" }, cell ? `${file}, cell ${cell}` : `${file}:${line}:${column}`);
  const letters = [...source];
  const start = cell ? letters.length : column - 1;
  const excerpt = source && element("pre", {},
    letters.slice(0, start).join(""), element("mark", {}, letters.slice(start).join("")));
  if (excerpt) excerpt.dataset.line = line;
  return element("li", { className: severity },
    element("p", {}, place, subject && `${subject}: `, ...withCode(message)),
    excerpt,
    hint && element("p", { className: "hint" }, ...withCode(hint)));
}
