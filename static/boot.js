// Starts the wasm, or says in words why it could not.

/** @type {(id: string) => string} */
const preloaded = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

async function start() {
  /** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
  const glue = await import(preloaded("glue"));
  await glue.default({ module_or_path: preloaded("wasm") });
}

function explain() {
  const message = /** @type {HTMLElement} */ (document.querySelector("#message p"));
  message.textContent = globalThis.WebAssembly
    ? "Arbiter could not be loaded. Check the connection, then reload the page."
    : "Arbiter could not be loaded: it needs WebAssembly, which this browser lacks or has switched off.";
}

// Only once the game is playable, so that the worker's downloads do not hold it up. Without a
// worker the page still plays; it just needs the network to open.
async function keepOffline() {
  await navigator.serviceWorker.register("worker.js");
}

start().then(() => keepOffline().catch(() => {}), explain);
