// Puzzles that leave the page: as pictures, on paper, and inside another page.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { wayout } from "../support/product.mjs";
import { CALM, visits } from "./visitor.mjs";

const visit = visits();
const MAZE = { ...CALM, at: "#maze" };

async function save(user, type, withAnswer) {
  await user.click("#save-picture");
  if (!withAnswer) await user.click("#with-answer");
  return user.download(`#save-${type}`);
}

const pagesOf = async ({ page }) =>
  Buffer.from(await page.pdf())
    .toString("latin1")
    .match(/\/Type \/Page\b/g).length;

visit("saves the module's SVG and a PNG, with or without the answer", MAZE, async (user) => {
  await user.sees("#answer-size", "22 steps");
  const text = await user.text("#fields textarea");
  const { answer } = wayout.solve("maze", text);
  assert.equal(String(await save(user, "svg", true)), wayout.svg("maze", text, { answer }));
  assert.equal(String(await save(user, "svg", false)), wayout.svg("maze", text));
  const [solved, bare] = [await save(user, "png", true), await save(user, "png", false)];
  assert.equal(solved.toString("latin1", 1, 4), "PNG");
  assert.ok(!solved.equals(bare));
});

visit("prints the puzzle and its rules, and the answer on a second page", MAZE, async (user) => {
  await user.sees("#answer-size", "22 steps");
  assert.equal(await pagesOf(user), 1);
  await user.sees("#worksheet", /^Find the way outDraw the shortest route[^>]*$/);
  await user.page.evaluate(() => {
    window.print = () => Object.assign(window, { printed: true });
  });
  await user.click("#save-picture");
  await user.click("#print");
  await user.page.waitForFunction(() => window.printed);
  assert.equal(await pagesOf(user), 2);
  await user.sees("#worksheet", /Answer: 22 steps/);
  assert.equal(await pagesOf(user), 1, "the next print must not give the answer away");
});

visit(
  "the snippet shows the board and the player at 320 pixels, and stores nothing",
  MAZE,
  async (user, arrive) => {
    await user.click("#share");
    const [link, snippet] = [
      await user.sees("#share-link", /#v/),
      await user.text("#share-snippet"),
    ];
    const blog = join(user.folder, "blog.html");
    await writeFile(blog, `<body style="margin: 0"><p id="stage" aria-busy="false"></p>${snippet}`);
    const reader = await arrive({
      ...MAZE,
      site: pathToFileURL(blog).href,
      screen: { width: 320, height: 600 },
    });
    const frame = await (await reader.page.waitForSelector("iframe")).contentFrame();
    await frame.waitForFunction(
      () => document.getElementById("counter")?.textContent === "22 / 22",
    );
    await frame.click("#back");
    await frame.waitForFunction(
      () => document.getElementById("counter").textContent === "back 21 / 22",
    );
    const found = await frame.evaluate(async () => ({
      controls: [...document.querySelectorAll("a, button, input, select, textarea")]
        .filter((control) => control.checkVisibility())
        .map(({ id }) => id),
      scrolls:
        document.documentElement.scrollWidth > innerWidth ||
        document.documentElement.scrollHeight > innerHeight,
      stored: [...Object.keys(localStorage), ...(await indexedDB.databases())],
      full: document.getElementById("full-page").href,
    }));
    const controls = ["back", "play", "forward", "scrub", "full-page"];
    assert.deepEqual(found, { controls, scrolls: false, stored: [], full: link });
  },
);

visit(
  "the lock's picture with the answer shows its steps",
  { ...CALM, at: "#lock" },
  async (user) => {
    await user.sees("#answer-size", /^\d steps$/);
    const text = `${await user.text("#field-0")}\n\n${await user.text("#field-1")}`;
    const { answer } = wayout.solve("lock", text);
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(
      wayout.svg("lock", text, { answer }),
    );
    const png = await save(user, "png", true);
    assert.ok(Math.abs(png.readUInt32BE(16) / png.readUInt32BE(20) - width / height) < 0.01);
  },
);

visit(
  "a text with an error is printed as its error, not as the last puzzle",
  CALM,
  async (user) => {
    await user.paste("S.x.E\n");
    await user.sees("#error", /"x"/);
    await pagesOf(user);
    await user.sees("#worksheet", /cannot be read.*"x"/);
    assert.equal(await user.page.$("#worksheet :is(img, canvas)"), null);
  },
);

visit("a download that is only a plan says so", CALM, async (user) => {
  await user.paste(`S${".".repeat(39)}E\n`);
  await user.sees("#answer-remark", /exactly/);
  assert.match(String(await user.download("#save-answer")), /^1,1 > 1,2/);
  await user.sees("#notice", /too many to list here, so you have their plan/);
});

visit("an embed leaves its host's wheel alone, and explains a cut link", MAZE, async (user) => {
  const link = (await user.link("puzzle")).replace("#", "?embed#");
  const blog = join(user.folder, "blog.html");
  const frames = [link, link.slice(0, -20)].map(
    (src) => `<iframe src="${src}" height="440"></iframe>`,
  );
  await writeFile(blog, `<body style="margin: 0; height: 3000px">${frames.join("")}`);
  const logged = [];
  user.page.on("console", (message) => logged.push(message.text()));
  await user.page.goto(pathToFileURL(blog).href);
  const [whole, cut] = await Promise.all(
    (await user.page.$$("iframe")).map((each) => each.contentFrame()),
  );
  await cut.waitForSelector("#embed-fault::-p-text(cut)", { visible: true });
  await cut.waitForSelector("#count", { hidden: true });
  await whole.waitForSelector("#scrub:enabled");
  await user.page.evaluate(() => scrollTo(0, 50));
  await user.page.mouse.move(150, 150);
  await user.page.mouse.wheel({ deltaY: -200 });
  await user.page.waitForFunction(() => scrollY === 0);
  assert.deepEqual(logged, []);
});
