// WebKit through WebDriver on a virtual screen, with the few calls of a Puppeteer page that the
// tests use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findProgram } from "../support/browsers.mjs";
import { scratchFolder } from "../support/shell.mjs";
import { until } from "../support/until.mjs";

const CONTROL = "\uE009";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const home = scratchFolder();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x1000x24", findProgram("WebKitWebDriver"), `--port=${port}`],
    {
      detached: true, // so that the screen, the driver and the browser end as one group
      stdio: "ignore",
      env: { ...process.env, TMPDIR: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home },
    },
  );
  const end = () => process.kill(-driver.pid);
  process.on("exit", end);
  driver.unref();

  async function send(path, body) {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await until(() => send("/status").catch(() => false));
  const { sessionId } = await send("/session", { capabilities: {} });
  const command = (path, body) => send(`/session/${sessionId}/${path}`, body);
  let front = null;

  async function newPage() {
    const handle = front
      ? (await command("window/new", { type: "tab" })).handle
      : await command("window");
    front ??= handle;
    // WebDriver speaks to one tab at a time.
    async function inTab(path, body) {
      if (front !== handle) await command("window", { handle });
      front = handle;
      return command(path, body);
    }
    const strike = (type) => (key) => {
      const actions = [{ type, value: key === "Control" ? CONTROL : key }];
      return inTab("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    };
    const [down, up] = ["keyDown", "keyUp"].map(strike);
    function click(x, y) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ];
      return inTab("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
    return {
      keyboard: { down, up, press: (key) => down(key).then(() => up(key)) },
      mouse: { click },
      setViewport: ({ width, height }) => inTab("window/rect", { width, height }),
      goto: (url) => inTab("url", { url }),
      evaluate: (work, ...args) =>
        inTab("execute/sync", { script: `return (${work})(...arguments)`, args }),
    };
  }
  return {
    newPage,
    async close() {
      process.off("exit", end);
      end();
    },
  };
}
