// A row of pictures: the sides of one item, in one language or two.

import { app, languageName } from "./app.js";
import { $, element, reconcile, setData, setVariables } from "./dom.js";
import { loadWhenVisible } from "./pictures.js";
import { state } from "./state.js";

const SVG = "http://www.w3.org/2000/svg";

export const first = (row) => row.find(Boolean);
export const sizeText = ({ front }) => `${front.size.map((length) => +length.toFixed(1)).join(" × ")} mm`;

// `row` has an item for each edition, and `names` says which sides to show. With `latest`, an item
// with an error is shown as it is now, and not as it last was without one.
export function showRow(node, sized, row, names, latest = false) {
  const shown = names.flatMap((name) => row.flatMap((item, index) => {
    if (!item) return [];
    const version = (app.showsBefore && item.before) || (latest && item.latest) || item;
    if (!version[name] && names.length > 1) return [];
    const label = row.length > 1 ? languageName(app.editions[index].language) : "";
    const isCurrent = version === (item.latest ?? item);
    const outlines = isCurrent ? item.outlines?.filter(({ side }) => side === name) : [];
    return [{ ...item.front, key: `${index} ${name}`, label, shape: item.shape, side: version[name], outlines }];
  }));
  showSides(node, sized, shown);
}

// Each entry of `shown` has a `key`, `label`, `shape` and `side`. For a blank back, `side` is null
// and the entry's own `size` is used.
function showSides(row, sized, shown) {
  const withBleed = state.guides.includes("bleed");
  const extent = (each, axis) =>
    (each.side ?? each).size[axis] + (withBleed ? 2 * (each.side ?? each).bleed : 0);
  setVariables(sized, {
    count: shown.length,
    across: shown.reduce((sum, each) => sum + extent(each, 0), 0),
    down: Math.max(...shown.map((each) => extent(each, 1))),
  });
  reconcile(row, shown, (each) => each.key, () => create(row), update);
}

function create(row) {
  const node = element("div", { className: "side" }, element("div"), document.createElementNS(SVG, "svg"));
  loadWhenVisible(node, Boolean(row.closest("dialog")));
  return node;
}

function update(node, each) {
  const { side, shape, label, outlines = [] } = each;
  setData(node, "label", label);
  if (node.failed) Object.assign(node, { failed: false, requestedUrl: "" });
  const { size, bleed } = side ?? each;
  const signature = JSON.stringify([side?.picture, shape, size, state.guides, outlines]);
  if (signature === node.signature) return;
  Object.assign(node, { signature, data: side });
  node.classList.toggle("blank", !side);
  setVariables(node, { w: size[0], h: size[1], b: bleed });
  const [cut, guides] = [$("div", node), $("svg", node)];
  cut.className = `cut ${shape}`;
  if (!side) {
    cut.replaceChildren();
    node.requestedUrl = "";
  }
  guides.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  const wanted = Object.entries(side?.guides ?? {}).filter(([name]) => state.guides.includes(name));
  const findings = outlines.map(({ rect: [x, y, width, height] }) => ["finding", `M${x - 0.4} ${y - 0.4}h${width + 0.8}v${height + 0.8}H${x - 0.4}z`]);
  guides.replaceChildren(...[...wanted.reverse(), ...findings].map(([name, data]) => {
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("class", name);
    path.setAttribute("d", data);
    return path;
  }));
}
