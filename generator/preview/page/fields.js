// A labelled input for one value of the game, with where that value comes from.

import { app, emit } from "./app.js";
import { chooseArt } from "./art.js";
import { $, capitalized, element, fitHeight, linkButton, reconcile, withCode } from "./dom.js";
import { isTranslationEdit, refusals, save, setEdit, textOf, unsaved } from "./edits.js";

const YES = /^(true|yes|on|y|x|1|是)$/i;
const NUMBER = /^-?\d+(\.\d+)?$/;
const LINKS = { rules: "the rule", words: "the shared word", tables: "the table", piece: "the piece" };
let made = 0;

export const readable = (name) => capitalized(name.replaceAll("_", " "));

// Each entry has a `value` from the server, a `label`, and perhaps the `result` of its templates.
export function showFields(parent, entries) {
  const typedIn = parent.contains(document.activeElement) && document.activeElement;
  const [key, start, end] = [typedIn && typedIn.closest(".field")?.entry.value.key, typedIn.selectionStart, typedIn.selectionEnd];
  reconcile(parent, entries, ({ value }) => JSON.stringify([value.tile, ...value.path.slice(1)]), create, update);
  // If a paragraph or an item was put in above, the caret follows its text.
  const moved = key && [...parent.children].find(({ entry }) => entry.value.key === key);
  if (!moved || moved.contains(typedIn)) return;
  const input = $(".control", moved).lastChild;
  input.focus();
  if (typeof start === "number") input.setSelectionRange?.(start, end);
}

export function focusField(node) {
  node?.scrollIntoView({ block: "center" });
  node?.querySelector(".control > :last-child, textarea")?.focus({ preventScroll: true });
}

function create() {
  const id = `field-${(made += 1)}`;
  return element("div", { className: "field", inputId: id },
    element("label", { htmlFor: id }), element("div", { className: "control" }), element("div", { className: "remarks", id: `${id}-remarks` }));
}

function update(node, entry) {
  const { value, label } = (node.entry = entry);
  const [edit, text] = [unsaved(value), textOf(value)];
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
  for (const each of control.children) each[each.matches("textarea, [type=text]") ? "readOnly" : "disabled"] = Boolean(value.read_only);
  input.placeholder = entry.placeholder ?? (edit?.text === null ? "The default" : "");
  if (input.matches("textarea")) fitHeight(input);
  $("label", node).textContent = label;
  node.dataset.path = value.path.slice(1).join(".");
  node.classList.toggle("unsaved", Boolean(edit));
  node.classList.toggle("inherited", !value.is_own && !edit);
  showRemarks($(".remarks", node), remarks(entry, edit));
}

function inputKind({ type, options, suggestions }, text) {
  if (text.includes("{{") && !["image", "icon"].includes(type)) return "text";
  if (options.length && type !== "list") return "choice";
  if (type === "flag" || (type === "value" && /^(true|false)$/.test(text))) return "flag";
  // An input for numbers would drop the letters that it does not expect, and join the rest.
  if (type === "number" || (type === "value" && NUMBER.test(text))) return "digits";
  return ["color", "image", "icon"].includes(type) ? type : suggestions?.length ? "listed" : "text";
}

function inputs(node, kind) {
  const made = {
    text: () => element("textarea", { rows: 1, dir: "auto", spellcheck: node.entry.value.type === "text" }),
    choice: () => element("select"),
    flag: () => element("input", { type: "checkbox", role: "switch" }),
    digits: () => element("input", { type: "text", inputMode: "decimal", className: "digits" }),
  }[kind]?.() ?? element("input", { type: "text", spellcheck: false });
  const typed = (text) => {
    node.shown = text;
    for (const value of node.entry.together?.() ?? [node.entry.value]) setEdit(value, text);
  };
  made.id = node.inputId;
  made.setAttribute("aria-describedby", `${node.inputId}-remarks`);
  made.oninput = () => typed(kind === "flag" ? String(made.checked) : made.value);
  made.onfocus = () => node.matches(".inherited") && made.select?.(); // typing replaces a default
  made.onkeydown = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.isComposing || made.readOnly) return;
    if (event.key === "Enter" && !event.shiftKey && kind !== "choice") save((edit) => !isTranslationEdit(edit));
    else if (step && kind === "digits" && /^-?\d+$/.test(made.value)) typed((made.value = String(+made.value + step)));
    else return;
    event.preventDefault();
  };
  if (kind === "image" || kind === "icon") {
    const onclick = async () => {
      const name = await chooseArt(kind);
      if (name) typed((made.value = name));
      made.focus();
    };
    return [element("button", { type: "button", className: "choose", onclick }, "Choose…"), made];
  }
  if (kind !== "listed" && kind !== "color") return [made];
  made.setAttribute("list", `${made.id}-list`);
  const list = element("datalist", { id: `${made.id}-list` }, ...(node.entry.value.suggestions ?? []).map((value) => element("option", { value })));
  if (kind === "listed") return [list, made];
  const swatch = element("input", { type: "color", ariaLabel: "Choose a colour" });
  swatch.oninput = () => typed((made.value = swatch.value));
  return [list, swatch, made];
}

function showOptions(select, { options }, text) {
  reconcile(select, [...new Set(["", ...options, text])], (each) => each, (value) => element("option", { value }, value || "None"));
}

// Each remark is a list of a tone, then texts and [label, action] links.
function* remarks({ value, result, comment }, edit) {
  if (comment) yield ["", comment];
  if (refusals.has(edit?.key)) yield ["bad", capitalized(refusals.get(edit.key).message)];
  if (value.read_only) {
    if (!document.body.dataset.readOnly) yield ["locked", value.read_only];
  } else if (edit) {
    const now = edit.version !== value.version;
    yield ["", value.text ? `${now ? "Now saved as" : "Was"}: ${value.text} ` : "Was empty. ", ["Revert", () => setEdit(value, value.text)]];
  }
  if (value.base) yield ["", `This is set in the base game ${value.base}, which changes too.`];
  if (!value.is_own && value.default.length && !edit) {
    const owner = value.default[0].startsWith("layout:") ? "the layout’s default" : "the set’s default";
    yield ["", "From ", [owner, () => emit("reveal", value.default)], value.read_only ? "" : ". Type to set it for this piece alone."];
  }
  const text = edit?.text ?? value.text;
  if (text.includes("{{")) {
    const links = (value.links ?? []).flatMap((link, index) => [index ? ", " : "", [`${LINKS[link.kind]} ${link.label}`, () => follow(link)]]);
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
