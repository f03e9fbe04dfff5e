// What all parts of the page share: the editions on the screen, and signals between the parts.

/** @type {{editions: any[], canEdit: boolean, showsBefore: boolean, translating: string}} */
export const app = {
  editions: [], // the server's last answers: the chosen language, then the one beside it
  canEdit: false,
  showsBefore: false,
  translating: "", // the language whose text was clicked last
};

const signals = new EventTarget();

// choose: change some choices. shown: the editions have changed. files: a file was saved.
// saved: this page has saved. edits: the unsaved edits have changed. redraw: show the editions again.
// renamed: a piece has another id. said: the notice has changed.
/** @type {(name: string, detail?: unknown) => boolean} */
export const emit = (name, detail) => signals.dispatchEvent(new CustomEvent(name, { detail }));
/** @type {(name: string, listener: (detail: any) => unknown) => void} */
export const on = (name, listener) => signals.addEventListener(name, ({ detail }) => listener(detail));

export const isTranslation = ({ language, languages }) => ![languages[0], "pseudo", "pseudo-rtl"].includes(language);

// The language on the screen that is a translation. Of two, the one that was clicked, or else the right one.
export function translatedEdition() {
  const translations = app.canEdit ? app.editions.filter(isTranslation) : [];
  return translations.find(({ language }) => language === app.translating) ?? translations.at(-1);
}

// Changing an original makes its translations stale. That is expected, and no reason not to save.
export const isStale = ({ code, message }) => code === "translation" && message.includes("is stale");

export function languageName(tag, inLanguage = tag) {
  if (tag === "pseudo") return "Pseudo";
  if (tag === "pseudo-rtl") return "Pseudo, right to left";
  try {
    return new Intl.DisplayNames([inLanguage], { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}
