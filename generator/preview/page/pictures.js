// Fetches pictures a few at a time, those on the screen first. An old picture stays until the new
// one can be drawn, so nothing flickers.

const RESOLUTIONS = [48, 72, 108, 144, 216, 300, 432, 600, 900];
const AT_ONCE = 2;
const near = new Set();
let loading = 0;
const waiting = [];

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
  loadPictures();
}, { root: document.getElementById("gallery"), rootMargin: "100% 0px" });

// `side` is the element that holds the picture, and `side.data` is the server's description of it.
export function loadWhenVisible(side, always) {
  if (always) near.add(side);
  else observer.observe(side);
}

export function loadPictures() {
  const wanted = [];
  for (const side of near) {
    if (!side.isConnected) {
      near.delete(side);
      observer.unobserve(side);
    } else if (side.data && !side.loading) {
      const box = side.getBoundingClientRect();
      const url = pictureUrl(side.data, box.width);
      if (box.width && url !== side.requestedUrl) wanted.push({ side, url, rank: rank(side, box) });
    }
  }
  wanted.sort((a, b) => a.rank - b.rank);
  // The server renders one picture at a time, so off-screen pictures must not delay visible ones.
  for (const { side, url, rank } of wanted) if (loading < (rank > 0 ? 1 : AT_ONCE)) load(side, url);
  if (!loading) for (const resolve of waiting.splice(0)) resolve();
}

// Resolves once every picture near the screen has loaded.
export function picturesLoaded() {
  return new Promise((resolve) => {
    // The observer reports after the next frame.
    requestAnimationFrame(() => setTimeout(() => {
      waiting.push(resolve);
      loadPictures();
    }));
  });
}

function pictureUrl({ picture, size }, pixels) {
  // Ask for more pixels than the screen has: scaled down, small text looks as it does in print.
  const needed = (pixels / size[0]) * 25.4 * Math.max(devicePixelRatio, 1.45);
  return `/pictures/${picture}-${RESOLUTIONS.find((dpi) => dpi >= needed) ?? 900}.png`;
}

function rank(side, box) {
  if (side.closest("dialog")) return -2;
  const away = Math.max(0, box.top - innerHeight, -box.bottom);
  return away || (side.closest(".changed") ? -1 : 0);
}

async function load(side, url) {
  const { picture } = side.data;
  const image = Object.assign(new Image(), { src: url, alt: "" });
  loading += 1;
  side.loading = true;
  side.requestedUrl = url;
  try {
    await image.decode();
    if (side.data?.picture === picture) side.querySelector(".cut").replaceChildren(image);
    else side.requestedUrl = "";
  } catch {
    side.failed = true;
    side.querySelector(`img:not([src*="${picture}"])`)?.remove();
  }
  side.loading = false;
  loading -= 1;
  loadPictures();
}
