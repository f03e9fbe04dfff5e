// A row of pictures: the sides of one item, in one language or two.

import { $, element, reconcile, setData, setVariables } from "./dom.js";
import { loadWhenVisible } from "./pictures.js";
import { state } from "./state.js";

const SVG = "http://www.w3.org/2000/svg";

// Each entry of `shown` has a `key`, `label`, `shape` and `side`. For a blank back, `side` is null
// and the entry's own `size` is used.
export function showSides(row, sized, shown) {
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
  const { side, shape, label } = each;
  setData(node, "label", label);
  if (node.failed) Object.assign(node, { failed: false, requestedUrl: "" });
  const { size, bleed } = side ?? each;
  const signature = [side?.picture, shape, size, state.guides].join();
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
  guides.replaceChildren(...wanted.reverse().map(([name, data]) => {
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("class", name);
    path.setAttribute("d", data);
    return path;
  }));
}
