// Just enough WebDriver for one visit. Playwright drives only its own builds of these browsers.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const ENTER = "\uE007";

// Tries again until the attempt gives something, and does not throw.
export async function until(what, attempt) {
  let failure;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const result = await attempt().catch((error) => {
      failure = error;
    });
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${what}.`, { cause: failure });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function drive(program, capabilities, visit) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const call = async (method, route, body) => {
    const options = {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${route}`, options)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(program, () => call("GET", "/status"));
    const session = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const root = `/session/${session.sessionId}`;
    const browser = controls((route, body = {}) => call("POST", root + route, body));
    await visit(browser, session.capabilities.browserVersion).finally(() => call("DELETE", root));
  } finally {
    driver.kill();
  }
}

function controls(post) {
  const find = async (selector) => {
    const query = { using: "css selector", value: selector };
    return Object.values(await until(selector, () => post("/element", query)))[0];
  };
  const run = (script, ...args) => post("/execute/sync", { script: `return ${script}`, args });
  return {
    run,
    open: (url) => post("/url", { url }),
    press: async (name) => {
      const query = { using: "xpath", value: `//dialog//button[normalize-space()="${name}"]` };
      const button = Object.values(await until(name, () => post("/element", query)))[0];
      await post(`/element/${button}/click`);
    },
    print: async () => Buffer.from(await post("/print"), "base64"),
    // Firefox's driver has only a forced reload, which passes the service worker by.
    reload: async () => {
      await run("void ((window.isStale = true), location.reload())");
      await until("the reload", () => run("!window.isStale"));
    },
    click: async (selector) => post(`/element/${await find(selector)}/click`),
    say: async (line) => post(`/element/${await find("main input")}/value`, { text: line + ENTER }),
    sees: (selector, words) =>
      until(`"${words}" in ${selector}`, async () =>
        (await run("document.querySelector(arguments[0]).textContent", selector)).includes(words),
      ),
  };
}
