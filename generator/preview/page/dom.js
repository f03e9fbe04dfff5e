// DOM helpers. A project's text is only ever set as text nodes and attributes, never as HTML.

/** @type {(selector: string, within?: any) => any} */
export const $ = (selector, within = document) => within.querySelector(selector);
/** @type {(selector: string, within?: any) => any[]} */
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** @type {(tag: string, properties?: object, ...children: any[]) => any} */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function setData(node, name, value) {
  if (value) node.dataset[name] = value;
  else delete node.dataset[name];
}

export function setVariables(node, values) {
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, value);
}

// Gives the parent one child for each entry. A child whose key is still in the list is reused,
// so it keeps its picture, the focus and the scroll position.
/** @type {(parent: any, entries: any[], key: (entry: any) => any, create: (entry: any) => any, update?: (child: any, entry: any) => unknown) => void} */
export function reconcile(parent, entries, key, create, update = () => {}) {
  const wanted = new Set(entries.map(key));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.key)) kept.set(child.key, child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  for (const entry of entries) {
    const child = kept.get(key(entry)) ?? Object.assign(create(entry), { key: key(entry) });
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
    update(child, entry);
  }
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// A message's `code` spans become elements.
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const linkButton = (label, onclick, title = "") =>
  element("button", { type: "button", className: "link", onclick, title }, label);

export function fitHeight(area) {
  area.style.height = "auto";
  if (area.scrollHeight) area.style.height = `${area.scrollHeight + 2}px`;
}

// A second click, while the first is at work, does nothing.
/** @type {(work: (...given: any[]) => Promise<unknown>) => (...given: any[]) => Promise<void>} */
export function oneAtATime(work) {
  let isBusy = false;
  return async (...given) => {
    if (isBusy) return;
    isBusy = true;
    const doubleClick = new Promise((resolve) => setTimeout(resolve, 400));
    await Promise.allSettled([work(...given), doubleClick]);
    isBusy = false;
  };
}
