// Drives the page in Chromium the way a person does: by what is on the screen.
import assert from "node:assert/strict";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { withMargin } from "../../web/puzzles/common/grid.js";
import { extent as lockExtent } from "../../web/puzzles/lock/layout.js";
import { Camera, isPortrait } from "../../web/viewer/camera.js";
import { launchChromium } from "../support/browsers.mjs";

export const CHECKOUT = new URL("../../index.html", import.meta.url).href;
export const DESKTOP = { width: 1280, height: 860 };
export const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };
/** With reduced motion, an answer is shown at its end and does not play. */
export const CALM = { media: { "prefers-reduced-motion": "reduce" } };

const PATIENCE = Number(process.env.PATIENCE ?? 60_000);
const EXTENTS = {
  desert: (size) => withMargin(size, 0.55),
  maze: (size) => withMargin(size, 1),
  lock: lockExtent,
};

/** A notice fades after some seconds, which a busy machine can spend on one click. */
function holdNotices() {
  const { setTimeout } = window;
  window.setTimeout = (act, wait, ...rest) => (wait > 5000 ? 0 : setTimeout(act, wait, ...rest));
}

export class Visitor {
  faults = [];

  /** `setUp` runs in the page before its own script. */
  static async arrive(browser, { at = "", site = CHECKOUT, screen = DESKTOP, media = {}, setUp }) {
    const visitor = new Visitor();
    visitor.folder = await mkdtemp(join(tmpdir(), "wayout-"));
    const downloadBehavior = { policy: "allow", downloadPath: visitor.folder };
    visitor.context = await browser.createBrowserContext({ downloadBehavior });
    const page = await visitor.context.newPage();
    visitor.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => visitor.faults.push(error.message));
    await page.setViewport(screen);
    await page.emulateMediaFeatures(
      Object.entries(media).map(([name, value]) => ({ name, value })),
    );
    await page.evaluateOnNewDocument(holdNotices);
    if (setUp) await page.evaluateOnNewDocument(setUp);
    await page.goto(site + at);
    await visitor.settles();
    return visitor;
  }

  async leave() {
    await this.context.close();
    await rm(this.folder, { recursive: true });
  }

  /** Waits until what `look` returns matches, and fails with what it last returned. */
  async until(look, expected) {
    const matches = (value) => (expected?.test ? expected.test(value) : value === expected);
    let value = await look();
    for (
      const end = Date.now() + PATIENCE;
      !matches(value) && Date.now() < end;
      value = await look()
    )
      await sleep(25);
    assert.ok(matches(value), `expected ${expected}, found ${String(value).slice(0, 400)}`);
    return value;
  }

  text(selector) {
    return this.page.evaluate((all) => {
      const found = [...document.querySelectorAll(all)];
      // biome-ignore lint/performance/useDomNodeTextContent: what a person sees is the point
      return found.map((each) => each.value ?? each.innerText).join("\n");
    }, selector);
  }

  sees(selector, expected) {
    return this.until(() => this.text(selector), expected);
  }

  settles() {
    return this.page.waitForSelector("#stage[aria-busy=false]");
  }

  /** A control that is in a menu is one press away. */
  async click(selector) {
    const menu = await (await this.page.waitForSelector(selector)).evaluate(
      (control) => control.closest(".menu[hidden]")?.id,
    );
    if (menu) await this.click(`[aria-controls=${menu}]`);
    await this.page.waitForSelector(`${selector}:not(:disabled)`, { visible: true });
    await this.page.click(selector);
  }

  async keys(...keys) {
    for (const key of keys) {
      const modifiers = key.length > 1 ? key.split("+") : [key];
      const main = modifiers.pop();
      for (const modifier of modifiers) await this.page.keyboard.down(modifier);
      await this.page.keyboard.press(main);
      for (const modifier of modifiers) await this.page.keyboard.up(modifier);
    }
  }

  /** Pastes over all of a field, through the real clipboard. */
  async paste(text, selector = "#fields textarea") {
    await this.page.evaluate((copied) => {
      const fill = (event) => {
        event.clipboardData.setData("text/plain", copied);
        event.preventDefault();
      };
      document.addEventListener("copy", fill, { once: true });
      document.execCommand("copy");
    }, text);
    await this.page.focus(selector);
    await this.keys("Control+a", "Control+v");
  }

  /** Opens a level of the puzzle on show. */
  async level(number) {
    await this.click((await this.page.$("[data-mode=play]")) ? "#game-levels" : "#levels");
    await this.click(`#ladder > :nth-child(${number})`);
  }

  async example(name) {
    await this.click("#examples");
    await this.page.click(`#examples-menu ::-p-text(${name})`);
  }

  async check(answer) {
    await this.click("#check");
    await this.paste(answer, "#check-text");
    await this.click("#check-form [type=submit]");
  }

  /** Clicks on the slider, a share of the way along. */
  async scrub(share) {
    await this.page.waitForSelector("#scrub:not(:disabled)");
    const { x, y, width, height } = await (await this.page.$("#scrub")).boundingBox();
    await this.page.mouse.click(x + 1 + (width - 2) * share, y + height / 2);
  }

  /** Where points of the board, in cells from its top-left corner, are on the screen. */
  async pixels(points, extentOf) {
    const canvas = await this.page.$("#canvas");
    const box = await canvas.boundingBox();
    const name = await canvas.evaluate((element) => element.ariaLabel);
    const [, puzzle, rows, columns] = /^(\w+), (\d+) rows? by (\d+)/.exec(name);
    const mode = await this.page.evaluate(() => document.documentElement.dataset.mode);
    const camera = new Camera();
    const size = { rows: Number(rows), columns: Number(columns) };
    camera.frame((extentOf ?? EXTENTS[puzzle.toLowerCase()])(size, isPortrait(box), mode), box);
    const { x, y, scale } = camera.viewport;
    return points.map((point) => [box.x + (point[0] - x) * scale, box.y + (point[1] - y) * scale]);
  }

  async drag(...points) {
    await this.painted();
    const [first, ...rest] = await this.pixels(points);
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const pixel of rest) await this.page.mouse.move(...pixel);
    await this.page.mouse.up();
  }

  painted() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async picture() {
    await this.painted();
    return this.page.$eval("#canvas", (canvas) => canvas.toDataURL());
  }

  /** Clicks, and returns the bytes of the file that this downloads. */
  async download(selector) {
    await this.click(selector);
    const name = await this.until(
      async () => (await readdir(this.folder))[0],
      /\.(txt|json|png|jpe?g|svg)$/,
    );
    const bytes = await readFile(join(this.folder, name));
    await rm(join(this.folder, name));
    return bytes;
  }

  /** The link that the Share dialog makes. */
  async link(kind) {
    await this.click("#share");
    await this.click(`#share-${kind}`);
    const link = await this.sees("#share-link", /#v/);
    await this.keys("Escape");
    return link;
  }
}

/** Returns visit(name, options, body): a test with a fresh visitor, who must meet no script error. */
export function visits() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());
  return (name, options, body) =>
    test(name, async () => {
      const visitors = [];
      const arrive = async (how) => {
        visitors.push(await Visitor.arrive(browser, how));
        return visitors.at(-1);
      };
      try {
        await body(await arrive(options), arrive);
        assert.deepEqual(
          visitors.flatMap(({ faults }) => faults),
          [],
        );
      } finally {
        for (const visitor of visitors) await visitor.leave();
      }
    });
}
