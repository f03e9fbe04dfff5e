// Dragging a piece's picture, to choose the part that its crop keeps.

import { $, $$, element, setVariables } from "./dom.js";
import { setEdit, textOf } from "./edits.js";

/** @type {Record<string, number[]>} */
const WORDS = { left: [0, 0], right: [0, 100], top: [1, 0], bottom: [1, 100] };

/** @param {any} face the front's boxes @param {any[]} values the piece's @param {string[][]} fields as they print */
export function showPictureHandle(face, values, fields) {
  const hasPicture = values.some(({ type }) => type === "image");
  const side = $$("#close-up .stage .side").find(({ key }) => key === "0 front");
  const focus = values.filter(({ path, read_only: why }) => path[1] === "focus" && !why);
  const names = fields.map(([, text]) => text);
  const box = hasPicture && focus.length && face?.boxes.findLast((/** @type {any} */ { picture }) => picture.includes(".") && names.includes(picture));
  if (!side || !box) return $("#close-up .picture-handle")?.remove();
  const node = $(".picture-handle", side) ?? side.insertBefore(element("div", { className: "picture-handle", title: "Drag to move the picture", onpointerdown }), $(".region", side));
  const [x, y, across, down] = box.rect.map((/** @type {number} */ length) => length * face.scale);
  setVariables(Object.assign(node, { focusValues: focus }), { x, y, across, down });
}

/** In percent. @param {string} text */
function pointOf(text) {
  const numbers = [...text.matchAll(/([\d.]+)(%?)/g)].map(([, amount, sign]) => +amount * (sign ? 1 : 100));
  const point = [numbers[0] ?? 50, numbers[1] ?? 50];
  for (const [word, [axis, at]] of Object.entries(WORDS)) if (text.includes(word)) point[axis] = at;
  return point;
}

/** @param {any} down */
function onpointerdown(down) {
  const node = down.currentTarget;
  const start = pointOf(node.focusValues.map(textOf).join(" "));
  const { width, height } = node.getBoundingClientRect();
  node.setPointerCapture(down.pointerId);
  node.onlostpointercapture = () => (node.onpointermove = null);
  node.onpointermove = (/** @type {PointerEvent} */ move) => {
    move.stopPropagation();
    const shares = [(move.clientX - down.clientX) / width, (move.clientY - down.clientY) / height];
    const texts = start.map((at, axis) => `${Math.round(Math.min(100, Math.max(0, at - 70 * shares[axis])))}%`);
    // A file may have the two as a list.
    const [first, second] = node.focusValues;
    setEdit(first, second ? texts[0] : texts.join(" "));
    if (second) setEdit(second, texts[1]);
  };
}
