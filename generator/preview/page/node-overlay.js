// Selecting, dragging and resizing a node on the close-up's picture.

import { $, $$, element, setVariables } from "./dom.js";
import { save } from "./edits.js";
import { dragged, placeNode, whyFixed } from "./node-geometry.js";

/** @typedef {import("./node-geometry.js").Box} Box */
/** @typedef {import("./node-geometry.js").Rect} Rect */
/** @typedef {{faces: any, side: string, box: Box | undefined, values: any[], select: (side: string, box: Box | undefined) => void}} Scene */

const SNAP_PIXELS = 6;
const DRAG_PIXELS = 3;
const KEY_STEP = 0.5;
const HANDLES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Scene | undefined} */
let scene;
let isDragging = false;

/** @param {Scene | undefined} shown */
export function showOverlay(shown) {
  scene = shown;
  for (const side of $$("#close-up .stage .side")) {
    const name = side.key.replace(/^0 /, "");
    if (!scene?.faces[name]) $(".overlay", side)?.remove();
    else if (!isDragging) showFrame($(".overlay", side) ?? side.appendChild(createOverlay(name)), name === scene.side ? scene.box?.rect : undefined);
  }
}

/** @param {string} side */
function createOverlay(side) {
  const handles = HANDLES.map((handle) => {
    const node = element("i", { handle });
    setVariables(node, { hx: handle[0], hy: handle[1] });
    node.style.cursor = `${["n", "", "s"][handle[1] + 1]}${["w", "", "e"][handle[0] + 1]}-resize`;
    return node;
  });
  const frame = element("div", { className: "selection", tabIndex: 0, role: "group", ariaLabel: "The selected node. Arrows move it, and with Shift resize it.", onkeydown }, ...handles);
  const lines = ["upright", "level"].map((className) => element("b", { className, hidden: true }));
  return element("div", { className: "overlay", side, onpointerdown }, frame, ...lines);
}

/** @param {any} overlay @param {Rect | undefined} rect @param {(number | undefined)[]} lines */
function showFrame(overlay, rect, lines = []) {
  const frame = overlay.firstChild;
  frame.hidden = !rect;
  if (!rect || !scene?.box) return;
  const { scale } = scene.faces[overlay.side];
  const [x, y, across, down] = rect.map((length) => length * scale);
  setVariables(frame, { x, y, across, down });
  frame.classList.toggle("fixed", whyFixed(scene.box, scene.values).every(Boolean));
  $$("b", overlay).forEach((line, axis) => {
    line.hidden = lines[axis] === undefined;
    setVariables(line, { at: (lines[axis] ?? 0) * scale });
  });
}

/** What it may snap to: not its own children, which move with it. @param {any} face @param {Box} box */
function neighbours({ boxes, safe }, box) {
  const index = boxes.findIndex((/** @type {Box} */ { node }) => node === box.node);
  const end = boxes.findIndex((/** @type {Box} */ { depth }, /** @type {number} */ at) => at > index && depth <= box.depth);
  return [safe, ...[...boxes.slice(0, index), ...(end < 0 ? [] : boxes.slice(end))].map(({ rect }) => rect)];
}

/** @param {any} down */
function onpointerdown(down) {
  const overlay = down.currentTarget;
  if (!scene || down.button) return;
  const face = scene.faces[overlay.side];
  const { left, top, width } = overlay.getBoundingClientRect();
  const perPixel = overlay.parentNode.data.size[0] / width / face.scale;
  const point = [(down.clientX - left) * perPixel, (down.clientY - top) * perPixel];
  const holds = (/** @type {Box} */ { rect }) => point.every((at, axis) => at >= rect[axis] && at <= rect[axis] + rect[axis + 2]);
  const area = (/** @type {Box} */ { rect }) => Math.round(rect[2] * rect[3]);
  /** @type {Box[]} */
  const under = face.boxes.filter(holds).reverse().sort((/** @type {Box} */ a, /** @type {Box} */ b) => area(a) - area(b));
  const own = overlay.side === scene.side ? scene.box : undefined;
  // A drag on something smaller inside the selection moves the selection, if that can be moved.
  const isOwn = own && (down.target.handle || (under.includes(own) && !whyFixed(own, scene.values).every(Boolean)));
  const box = isOwn ? own : under[0];
  if (box !== own) scene.select(overlay.side, box);
  if (!box) return;
  let to = box.rect;
  overlay.setPointerCapture(down.pointerId);
  overlay.onpointermove = (/** @type {PointerEvent} */ move) => {
    move.stopPropagation();
    const pixels = [move.clientX - down.clientX, move.clientY - down.clientY];
    if (!scene || !(isDragging ||= Math.hypot(...pixels) > DRAG_PIXELS)) return;
    const by = whyFixed(box, scene.values).map((why, axis) => (why || Math.abs(pixels[axis]) <= DRAG_PIXELS ? 0 : pixels[axis] * perPixel));
    const result = dragged(box.rect, by, down.target.handle ?? null, move.altKey ? [] : neighbours(face, box), SNAP_PIXELS * perPixel);
    showFrame(overlay, (to = result.to), result.lines);
  };
  overlay.onlostpointercapture = () => {
    const wasDrag = isDragging;
    [overlay.onpointermove, isDragging] = [null, false];
    if (!scene) return;
    if (wasDrag && to !== box.rect && !whyFixed(box, scene.values).every(Boolean)) placeNode(box, scene.values, to);
    // Another click on the selection goes to what lies under it.
    else if (!wasDrag && own && !down.target.handle && under.includes(own)) scene.select(overlay.side, under[(under.indexOf(own) + 1) % under.length]);
    showOverlay(scene);
    overlay.firstChild.focus({ preventScroll: true });
  };
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const way = ARROWS[event.key];
  if (event.key === "Enter") save();
  if (!way || !scene?.box) return;
  event.preventDefault();
  event.stopPropagation();
  const by = whyFixed(scene.box, scene.values).map((why, axis) => (why ? 0 : way[axis] * KEY_STEP));
  if (by.some(Boolean)) placeNode(scene.box, scene.values, dragged(scene.box.rect, by, event.shiftKey ? [1, 1] : null, [], 0).to);
  showOverlay(scene);
}
