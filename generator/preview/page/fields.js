// A labelled input for one value of the game, with where that value comes from.

import { app, emit } from "./app.js";
import { $, capitalized, element, fitHeight, linkButton, reconcile, withCode } from "./dom.js";
import { refusals, save, setEdit, unsaved } from "./edits.js";

const YES = /^(true|yes|on|y|x|1|是)$/i;
const NUMBER = /^(-?\d+(\.\d+)?)?$/;
const LINKS = { rules: "the rule", words: "the shared word", tables: "the table", piece: "the piece" };
let made = 0;

export const readable = (name) => capitalized(name.replaceAll("_", " "));

// Each entry has a `value` from the server, a `label`, and perhaps the `result` of its templates.
export function showFields(parent, entries) {
  reconcile(parent, entries, ({ value }) => value.key, create, update);
}

export function focusField(node) {
  node?.scrollIntoView({ block: "center" });
  node?.querySelector("textarea, select, input")?.focus({ preventScroll: true });
}

function create() {
  const id = `field-${(made += 1)}`;
  return element("div", { className: "field", inputId: id },
    element("label", { htmlFor: id }), element("div", { className: "control" }), element("div", { className: "remarks", id: `${id}-remarks` }));
}

function update(node, entry) {
  const { value, label } = (node.entry = entry);
  const edit = unsaved(value.key);
  const text = edit ? edit.text ?? "" : value.text;
  const control = $(".control", node);
  const kind = inputKind(value, text);
  // An input is never replaced under the person who is typing in it.
  if (!control.firstChild || (kind !== node.kind && !control.contains(document.activeElement))) {
    node.kind = kind;
    control.replaceChildren(...inputs(node, kind));
  }
  const input = control.lastChild;
  if (node.kind === "choice") showOptions(input, value, text);
  if (node.kind === "flag") input.checked = YES.test(text);
  else if (input.value !== text && (document.activeElement !== input || node.shown !== text)) input.value = text;
  node.shown = text;
  if (node.kind === "color" && /^#[0-9a-f]{6}$/i.test(text)) control.firstChild.value = text;
  for (const each of control.children) each[each.matches("textarea, [type=text], [type=number]") ? "readOnly" : "disabled"] = Boolean(value.read_only);
  input.placeholder = entry.placeholder ?? (edit?.text === null ? "The default" : "");
  if (input.matches("textarea")) fitHeight(input);
  $("label", node).textContent = label;
  node.dataset.path = value.path.slice(1).join(".");
  node.classList.toggle("unsaved", Boolean(edit));
  node.classList.toggle("inherited", !value.is_own && !edit);
  showRemarks($(".remarks", node), remarks(node, entry, edit));
}

function inputKind({ type, options }, text) {
  if (text.includes("{{")) return "text";
  if (options.length && type !== "list") return "choice";
  if (type === "flag" || (type === "value" && /^(true|false)$/.test(text))) return "flag";
  if (type === "number" && NUMBER.test(text)) return "number";
  if (type === "value" && text && NUMBER.test(text)) return "digits";
  return ["color", "image"].includes(type) ? type : "text";
}

function inputs(node, kind) {
  const made = {
    text: () => element("textarea", { rows: 1, dir: "auto", spellcheck: node.entry.value.type === "text" }),
    choice: () => element("select"),
    flag: () => element("input", { type: "checkbox", role: "switch" }),
    number: () => element("input", { type: "number", step: "any" }),
    digits: () => element("input", { type: "text", inputMode: "decimal", className: "digits" }),
    image: () => element("input", { type: "text", spellcheck: false }),
    color: () => element("input", { type: "text", spellcheck: false }),
  }[kind]();
  const typed = (text) => setEdit(node.entry.value, (node.shown = text));
  made.id = node.inputId;
  made.setAttribute("aria-describedby", `${node.inputId}-remarks`);
  made.oninput = () => made.validity.badInput || typed(kind === "flag" ? String(made.checked) : made.value);
  made.onkeydown = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.isComposing || made.readOnly) return;
    if (event.key === "Enter" && !event.shiftKey && kind !== "choice") save();
    else if (step && kind === "digits" && /^-?\d+$/.test(made.value)) typed((made.value = String(+made.value + step)));
    else return;
    event.preventDefault();
  };
  if (kind === "image") {
    made.setAttribute("list", `${made.id}-files`);
    const files = node.entry.value.suggestions.map((value) => element("option", { value }));
    return [element("datalist", { id: `${made.id}-files` }, ...files), made];
  }
  if (kind !== "color") return [made];
  const swatch = element("input", { type: "color", ariaLabel: "Choose a colour" });
  swatch.oninput = () => typed((made.value = swatch.value));
  return [swatch, made];
}

function showOptions(select, { options }, text) {
  reconcile(select, [...new Set(["", ...options, text])], (each) => each, (value) => element("option", { value }, value || "None"));
}

// Each remark is a list of a tone, then texts and [label, action] links.
function* remarks(node, { value, result, comment }, edit) {
  if (comment) yield ["", comment];
  if (refusals.has(value.key)) yield ["bad", capitalized(refusals.get(value.key))];
  if (value.read_only) {
    if (!document.body.dataset.readOnly) yield ["locked", value.read_only];
  } else if (edit) {
    const now = edit.version !== value.version || node.firstSeen !== value.text;
    yield ["", value.text ? `${now ? "Now saved as" : "Was"}: ${value.text} ` : "Was empty. ", ["Revert", () => setEdit(value, value.text)]];
  }
  if (!edit) node.firstSeen = value.text;
  if (value.base) yield ["", `This is set in the base game ${value.base}, which changes too.`];
  if (!value.is_own && value.default.length && !edit) {
    const owner = value.default[0].startsWith("layout:") ? "the layout’s default" : "the set’s default";
    yield ["", "From ", [owner, () => emit("reveal", value.default)], value.read_only ? "" : ". Type to set it for this piece alone."];
  }
  const text = edit?.text ?? value.text;
  if (text.includes("{{")) {
    const links = value.links.flatMap((link, index) => [index ? ", " : "", [`${LINKS[link.kind]} ${link.label}`, () => follow(link)]]);
    const isFormula = /^\{\{[^{}]*\}\}$/.test(text) && result;
    if (isFormula) yield ["", `Gives ${result}`, links.length ? ", from " : "", ...links];
    else if (links.length) yield ["", "Uses ", ...links];
  }
  if (value.is_own && value.default.length && !edit && !value.read_only) {
    yield ["quiet", ["Use the default", () => setEdit(value, null)]];
  }
}

function follow({ path, piece }) {
  if (path) emit("reveal", path);
  else emit("choose", { view: "pieces", open: app.editions[0].items.find(({ id }) => `${id}/`.startsWith(`${piece}/`))?.id ?? piece });
}

export function showRemarks(parent, all) {
  const lines = [...all];
  const signature = JSON.stringify(lines);
  if (parent.signature === signature) return;
  parent.signature = signature;
  const part = (each) => (Array.isArray(each) ? [linkButton(...each)] : withCode(each));
  parent.replaceChildren(...lines.map(([className, ...parts]) => element("p", { className }, ...parts.flatMap(part))));
}
