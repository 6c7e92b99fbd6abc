// Starts the wasm, or says in words why it could not. Until it runs, speaks the player's
// language and notes White's first move.

/** @type {(id: string) => string} */
const address = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

const CATALOGUE_WAIT_MS = 200;

const LANGUAGES = [...document.querySelectorAll("script.loading-words")].map((block) => ({
  code: block.getAttribute("lang") ?? "",
  words: block.textContent ?? "",
}));

// The app makes the same choice: see src/page/settings/languages.rs.
/** @type {() => string} */
function chooseLanguage() {
  const tags = [...navigator.languages];
  try {
    tags.unshift(localStorage.getItem("arbiter:setting:language") ?? "");
  } catch {
    // Storage is blocked, so there is no setting.
  }
  const codes = tags.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => LANGUAGES.some((language) => language.code === code)) ?? "en";
}

/** @type {(id: string, code?: string) => string} */
function say(id, code = document.documentElement.lang) {
  const words = LANGUAGES.find((language) => language.code === code)?.words ?? "";
  const text = words.match(new RegExp(`^${id} *= *(.*)`, "m"))?.[1];
  return text ?? (code === "en" ? id : say(id, "en"));
}

function translateFirstPaint() {
  document.documentElement.lang = chooseLanguage();
  document.querySelector(".board")?.setAttribute("aria-label", say("loading-board"));
  for (const element of document.querySelectorAll("[data-says]")) {
    element.textContent = say(element.getAttribute("data-says") ?? "");
  }
  document.getElementById("message")?.classList.add("translated");
}

// The board then stands where the app will put it.
function seatFirstPaint() {
  try {
    const isFaceToFace = localStorage.getItem("arbiter:setting:seating") === "face";
    document.querySelector(".table")?.classList.toggle("face-to-face", isFaceToFace);
  } catch {
    // Storage is blocked, so there is no setting.
  }
}

// If this fails, the app tries again, and says so if it fails too.
/** @type {(code: string) => Promise<void>} */
async function fetchCatalogue(code) {
  if (code === "en") return;
  const response = await fetch(`${address("parts")}locale-${code}.txt`);
  const block = /** @type {HTMLElement} */ (document.getElementById("catalogue"));
  if (response.ok) Object.assign(block, { textContent: await response.text(), lang: code });
}

/** @type {(glue: string, wasm: string) => Promise<void>} */
async function run(glue, wasm) {
  // Only a request of this kind is given the preloaded file by WebKit too.
  const download = fetch(wasm, { credentials: "include", mode: "no-cors" });
  const catalogue = fetchCatalogue(document.documentElement.lang).catch(() => {});
  /** @type {[{ default: (options: { module_or_path: Response }) => Promise<unknown> }, Response]} */
  const [module, response] = await Promise.all([import(glue), download]);
  // An error page would not compile either, and the browser would get the blame.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(wasm);
  // The moment spares most visits a flash of English. The board waits no longer for any language.
  await Promise.race([catalogue, new Promise((resolve) => setTimeout(resolve, CATALOGUE_WAIT_MS))]);
  await module.default({ module_or_path: response });
}

// The app plays what is noted here: see src/web/platform/first_paint.rs.
function noteFirstMove() {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const board = /** @type {HTMLElement} */ (app.querySelector(".board"));
  /** @type {Square[]} */
  let tapped = [];
  let wasHeld = false;
  /** @type {(square: Square) => boolean} */
  const isHeld = ({ file, rank }) =>
    tapped.length === 1 && tapped[0].file === file && tapped[0].rank === rank;
  /** @type {(squares: Square[]) => void} */
  const note = (squares) => {
    tapped = squares;
    app.dataset.tapped = squares.map(({ file, rank }) => `${" abcdefgh"[file]}${rank}`).join(" ");
    for (const old of board.querySelectorAll(".tapped")) old.remove();
    board.append(...squares.map(mark));
  };
  board.addEventListener("pointerdown", (event) => {
    const square = squareUnder(event, board);
    if (event.button !== 0 || square.rank > 2) return;
    wasHeld = isHeld(square);
    note([square]);
  });
  // A second tap, or the end of a drag.
  board.addEventListener("pointerup", (event) => {
    const square = squareUnder(event, board);
    const isOnBoard = square.file >= 1 && square.file <= 8 && square.rank <= 8;
    if (wasHeld && isHeld(square)) note([]);
    else if (tapped.length === 1 && square.rank > 2 && isOnBoard) note([tapped[0], square]);
  });
}

/** @typedef {{ file: number, rank: number }} Square Both count from 1. */

/** @type {(event: PointerEvent, board: HTMLElement) => Square} */
function squareUnder({ clientX, clientY }, board) {
  const { left, bottom, width } = board.getBoundingClientRect();
  const eighths = (/** @type {number} */ pixels) => Math.ceil((pixels * 8) / width);
  return { file: eighths(clientX - left), rank: eighths(bottom - clientY) };
}

/** @type {(square: Square) => HTMLElement} */
function mark({ file, rank }) {
  const element = document.createElement("b");
  element.className = "tapped";
  element.style.gridArea = `${9 - rank} / ${file} / span 1 / span 1`;
  return element;
}

/** @type {(reason: string) => void} */
function explain(reason) {
  /** @type {HTMLElement} */ (document.querySelector("#message p")).textContent = reason;
}

function sayTooOld() {
  /** @type {HTMLElement} */ (document.getElementById("message")).classList.add("outdated");
}

// The worker is told of each optional file, since it does not see what a first visit fetches.
/** @type {(fetched: PerformanceObserverEntryList) => Promise<void>} */
async function keepOptionalFiles(fetched) {
  const used = fetched.getEntries().filter(({ name }) => /\/(locale-|puzzles\.csv)/.test(name));
  const { active } = await navigator.serviceWorker.ready;
  for (const { name } of used) active?.postMessage(name);
}

// Only once the game is playable, so that the worker's downloads do not hold it up. Without a
// worker the page still plays; it just needs the network to open.
async function keepOffline() {
  // Held until the page closes, so that the worker keeps this build's files.
  navigator.locks.request(address("parts"), { mode: "shared" }, () => new Promise(() => {}));
  new PerformanceObserver(keepOptionalFiles).observe({ type: "resource", buffered: true });
  const registration = await navigator.serviceWorker.register("worker.js");
  await registration.update();
}

/** @type {(error: unknown) => void} */
function fail(error) {
  // Safari 15 does not know the policy's 'wasm-unsafe-eval', and refuses wasm with an EvalError.
  const signsOfAge = [WebAssembly.CompileError, SyntaxError, EvalError];
  if (signsOfAge.some((kind) => error instanceof kind)) sayTooOld();
  else explain(say("loading-failed"));
}

// Safari 16.0 to 16.3 compile the wasm, and may then trap in wasm-bindgen's table of references.
// They are known by the adopted style sheets that came with 16.4.
const isTooOld = () =>
  !CSS.supports("height", "1svh") ||
  !("HTMLDialogElement" in window) ||
  !("adoptedStyleSheets" in document);

translateFirstPaint();
seatFirstPaint();
if (isTooOld()) {
  sayTooOld();
} else if (typeof WebAssembly === "undefined") {
  explain(say("loading-no-wasm"));
} else {
  noteFirstMove();
  run(address("glue"), address("wasm")).then(() => keepOffline().catch(() => {}), fail);
}
