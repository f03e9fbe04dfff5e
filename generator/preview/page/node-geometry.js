// What moving or resizing a node does to its keys, in the units and anchors that its file uses.

import { setEdit, textOf } from "./edits.js";

/** @typedef {[number, number, number, number]} Rect */
/** @typedef {{node: string, place: string, parent: string, rect: Rect, area: Rect | null, depth: number, is_turned: boolean, text: string, picture: string}} Box */

const AXES = [["left", "right", "x", "width"], ["top", "bottom", "y", "height"]];
const LENGTH = /^(-?[\d.]+)( *)([a-z%"]*)$/;
/** @type {Record<string, number>} */
const DECIMALS = { px: 0, in: 3, '"': 3, cm: 3 };

/** @param {any[]} values @param {string} key */
const valueOf = (values, key) => values.find(({ path }) => path[1] === key);

/** Why it cannot be dragged across, and why not down. @param {Box} box @param {any[]} values */
export function whyFixed(box, values) {
  return AXES.map((keys) => {
    if (!box.node) return `This is drawn in ${box.place}. Move it in the drawing program.`;
    if (!box.area) return `The row, column or grid at ${box.parent} decides where this lies.`;
    if (box.is_turned) return `It lies in a turned or mirrored node. Type its position, or see ${box.parent}.`;
    const own = keys.map((key) => valueOf(values, key));
    if (own.some((value) => !value)) return "…";
    const computed = own.find((value) => textOf(value).includes("{{"));
    return own.find((value) => value.read_only)?.read_only ?? (computed ? `A template at ${box.place} decides its ${computed.path[1]}.` : "");
  });
}

/** @param {Box} box @param {any[]} values @param {Rect} to */
export function placeNode(box, values, to) {
  const hasAspect = Boolean(textOf(valueOf(values, "aspect")));
  AXES.forEach((keys, axis) => {
    const area = /** @type {Rect} */ (box.area);
    const [near, far, middle, size] = keys.map((key) => lengthOf(valueOf(values, key), area[axis + 2]));
    const moved = to[axis] - box.rect[axis];
    const grown = to[axis + 2] - box.rect[axis + 2];
    if (Math.abs(moved) + Math.abs(grown) < 0.005) return;
    const isSized = size.isGiven || hasAspect || textOf(valueOf(values, keys[3])) === "auto";
    const isBetween = near.isGiven && far.isGiven && !middle.isGiven;
    if (middle.isGiven) middle.add(moved + grown / 2);
    else if (isBetween) {
      near.add(moved);
      far.add(-moved - grown);
    } else if (far.isGiven) far.add(-moved - grown);
    else if (near.isGiven) near.add(moved);
    else near.set(to[axis] - area[axis]);
    const keepsSize = isSized || middle.isGiven ? Math.abs(grown) < 0.005 : isBetween;
    if (!keepsSize && size.isGiven) size.add(grown);
    else if (!keepsSize) size.set(to[axis + 2]);
  });
  box.rect = to;
}

/** @param {any} value @param {number} whole what 100% is */
function lengthOf(value, whole) {
  const [, amount, space = "", typed = ""] = textOf(value).trim().match(LENGTH) ?? [];
  const isGiven = amount !== undefined && typed !== "fr";
  const unit = isGiven ? typed : "";
  const factor = unit === "%" ? whole / 100 : value.units[unit] ?? 1;
  const set = (/** @type {number} */ length) => setEdit(value, `${+(length / factor).toFixed(DECIMALS[unit] ?? 2)}${unit && space}${unit}`);
  return { isGiven, set, add: (/** @type {number} */ more) => Math.abs(more) >= 0.005 && set(+amount * factor + more) };
}

/**
 * The rectangle after a drag, and the lines that it snapped to. A handle is -1, 0 or 1 on each axis.
 * @param {Rect} rect @param {number[]} by @param {number[] | null} handle @param {Rect[]} others @param {number} reach
 */
export function dragged(rect, by, handle, others, reach) {
  /** @type {Rect} */
  const to = [...rect];
  const lines = [0, 1].map((axis) => {
    const side = handle?.[axis];
    if (side === 0 || !by[axis]) return undefined;
    const own = (side ? [(side + 1) / 2] : [0.5, 0, 1]).map((share) => rect[axis] + share * rect[axis + 2] + by[axis]);
    const pulls = others.flatMap((other) => [0.5, 0, 1].flatMap((share) => {
      const line = other[axis] + share * other[axis + 2];
      return own.map((edge) => ({ line, by: line - edge }));
    }));
    const [pull] = pulls.filter((each) => Math.abs(each.by) < reach).sort((a, b) => Math.abs(a.by) - Math.abs(b.by));
    const shift = pull ? by[axis] + pull.by : Math.round(by[axis] * 10) / 10;
    if (side) to[axis + 2] = Math.max(1, rect[axis + 2] + side * shift);
    to[axis] += side === 1 ? 0 : side ? rect[axis + 2] - to[axis + 2] : shift;
    return pull?.line;
  });
  return { to, lines };
}
