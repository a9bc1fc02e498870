// What holds for every puzzle: drafts, files, failures, idleness.
import assert from "node:assert/strict";
import { openFile } from "../kept/person.mjs";
import { wayout } from "../support/product.mjs";
import { CALM, visits } from "./visitor.mjs";

const visit = visits();
const MINE = "S..E\n";
const MARKUP = '<img src=x onerror="document.title=1"><b id=injected>';

visit("each tab keeps its text across switches and reloads", {}, async (user) => {
  await user.paste(MINE);
  await user.click("#tab-maze");
  await user.paste("not a maze yet");
  await user.page.reload();
  await user.sees("#fields textarea", "not a maze yet");
  await user.click("#tab-desert");
  await user.sees("#fields textarea", MINE);
  await user.sees("#count", "3 moves");
});

visit("an example or a generated puzzle leaves the typed one within reach", {}, async (user) => {
  await user.paste(MINE);
  await user.example("One oasis");
  await user.sees("#count", "10 moves");
  await user.click("#notice button");
  await user.sees("#fields textarea", MINE);
  await user.click("#generate");
  await user.paste("12", "#generate-menu [name=size]");
  await user.paste("7", "#generate-menu [name=seed]");
  await user.keys("Enter");
  await user.sees("#fields textarea", wayout.generate("desert", { size: 12, seed: 7 }));
  await user.page.reload();
  await user.settles();
  await user.page.evaluate(() => history.back());
  await user.sees("#fields textarea", MINE);
});

visit("a notice does not follow the visitor to another tab", CALM, async (user) => {
  await user.paste(MINE);
  await user.example("One oasis");
  await user.sees("#notice", /Opened/);
  await user.click("#tab-maze");
  await user.sees("#notice", "");
});

visit("saves, opens and takes a dropped file", {}, async (user) => {
  await user.paste(MINE);
  assert.equal(String(await user.download("#save")), MINE);
  await openFile(user, "windows.txt", "\ufeffS...E\r\n");
  await user.sees("#count", "4 moves");
  await openFile(user, "latin1.txt", Buffer.from("caf\xe9\nS.E\n", "latin1"));
  await user.sees("#notice", /latin1\.txt was not opened\. Line 1: .*not UTF-8/);
  await user.sees("#count", "4 moves");
  await user.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["S.E\n"], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await user.sees("#count", "2 moves");
});

visit(
  "markup in a title, a file name, an answer or a link stays text",
  {},
  async (user, arrive) => {
    await user.paste(MINE);
    await openFile(user, `${MARKUP}.txt`, `A title ${MARKUP}\nS...E\n`);
    await user.sees("#notice", /<img src=x/);
    await user.sees("#count", "4 moves");
    await user.check(MARKUP);
    await user.sees("#details", /<img/);
    const friend = await arrive({ site: await user.link("answer") });
    await friend.sees("#fields textarea", /<b id=injected>/);
    await friend.sees("#details", /<img/);
    for (const { page } of [user, friend]) assert.equal(await page.$("img, #injected"), null);
  },
);

/** Makes every worker fail at its next request of these names. */
async function breakWorkers(user, ...requests) {
  await user.sees("#counter", "89 / 89");
  for (const worker of user.page.workers())
    await worker.evaluate((names) => {
      const serve = self.onmessage;
      self.onmessage = (event) => {
        if (names.includes(event.data.name)) throw new RangeError("No memory");
        serve(event);
      };
    }, requests);
}

visit("a solver that fails gives a message, and is replaced", CALM, async (user) => {
  await breakWorkers(user, "solve", "begin");
  await user.click("#solve");
  await user.sees("#headline", /89 moves[\s\S]*has been replaced/);
  await user.paste(MINE);
  await user.sees("#count", "3 moves");
});

visit("a reader that fails gives a message, and is replaced", CALM, async (user) => {
  await breakWorkers(user, "load");
  await user.paste(MINE);
  await user.sees("#error", /has been replaced/);
  await user.click("#solve");
  await user.sees("#count", "3 moves");
});

/** How many frames the page asks for while ten go by. */
async function countFramesAsked() {
  const ask = window.requestAnimationFrame;
  let asked = 0;
  window.requestAnimationFrame = (draw) => ++asked && ask(draw);
  for (let frame = 0; frame < 10; frame++) await new Promise((done) => ask(done));
  window.requestAnimationFrame = ask;
  return asked;
}

visit("draws nothing while idle", {}, async (user) => {
  await user.click("#last");
  await user.sees("#steps [aria-selected=true] code", /./);
  await user.until(() => user.page.evaluate(countFramesAsked), 0);
});

visit("Space plays on from where the slider was put", CALM, async (user) => {
  await user.sees("#counter", "89 / 89");
  await user.scrub(0);
  await user.sees("#counter", "0 / 89");
  await user.keys("Space");
  await user.sees("#counter", /^[1-9]/);
});

visit("with reduced motion, shows the end and does not play", CALM, async (user) => {
  await user.sees("#counter", "89 / 89");
  await user.page.waitForSelector('[aria-label="Run the answer"]');
});
