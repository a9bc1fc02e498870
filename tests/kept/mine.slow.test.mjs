// My puzzles, the migration of released drafts, and storage that refuses.
import assert from "node:assert/strict";
import { writeLink } from "../../web/state/links/link.js";
import { CALM, visits } from "../browser/visitor.mjs";
import {
  append,
  FIELD,
  follow,
  myPuzzles,
  openFile,
  openRow,
  reload,
  throughMine,
  travel,
} from "./person.mjs";
import { RELEASED_DRAFTS } from "./released.mjs";

const visit = visits();
const MINE = "S..E\n";

visit("lists what was typed or played, newest first, and no mere example", CALM, async (user) => {
  assert.deepEqual(await myPuzzles(user), []);
  await user.keys("Escape");
  await user.paste(MINE);
  await user.example("One oasis");
  await user.sees("#count", "10 moves");
  await user.click("#tab-maze");
  await user.click("#mode-play");
  await user.keys("ArrowRight");
  await user.sees("#steps code", ">");
  const [played, typed, ...rest] = await myPuzzles(user);
  assert.match(played, /: Maze.* · 1 step played · /);
  assert.match(typed, /^My desert: Desert/);
  assert.deepEqual(rest, []);
  await user.until(async () => (await user.page.$$("#mine-list canvas")).length, 2);
  await openRow(user, 1);
  await user.sees(FIELD, MINE);
});

visit("renames, deletes and brings back", CALM, async (user) => {
  await user.paste(MINE);
  await myPuzzles(user);
  await user.click('[aria-label="Rename My desert"]');
  await user.page.keyboard.type("<b>Dunes\n");
  await user.sees("#mine-name", "<b>Dunes");
  await user.click('[aria-label="Delete <b>Dunes"]');
  await user.sees("#count", "89 moves");
  await user.click("#mine-list ::-p-text(Undo)");
  await user.sees(FIELD, MINE);
  await reload(user);
  assert.match((await myPuzzles(user)).join("|"), /^<b>Dunes: [^|]*$/);
  await user.click('[aria-label="Delete <b>Dunes"]');
  await user.sees("#mine-list", /Deleted/);
  await reload(user);
  assert.deepEqual(await myPuzzles(user), []);
});

visit("a deleted puzzle stays deleted, after a double click and Back", CALM, async (user) => {
  await user.paste(MINE);
  await user.sees("#count", "3 moves");
  await myPuzzles(user);
  const { x, y } = await (await user.page.$('[aria-label="Delete My desert"]')).boundingBox();
  await user.page.mouse.click(x + 9, y + 9);
  await user.sees("#mine-list", /Deleted/);
  await user.page.mouse.click(x + 9, y + 9, { count: 2 });
  await user.keys("Escape");
  await user.sees("#count", "89 moves");
  await reload(user);
  await travel(user, "back");
  await user.sees("#notice", /has been deleted/);
  await user.sees("#count", "89 moves");
  assert.deepEqual(await myPuzzles(user), []);
});

visit(
  "whatever was brought, made or shared is listed, under a name of its own",
  CALM,
  async (user) => {
    await openFile(user, "same.txt", await user.text(FIELD));
    await user.sees("#mine-name", "same.txt");
    await user.example("One oasis");
    await user.sees("#count", "10 moves");
    await user.link("puzzle");
    for (const text of [MINE, "S.E\n"]) await user.paste(text);
    for (const text of ["S...E\n", "S....E\n"]) {
      await follow(user, await writeLink({ puzzle: "desert", text }));
      await user.sees(FIELD, text);
    }
    await user.click("#generate");
    await user.click("#generate-menu [type=submit]");
    await user.sees("#mine-name", /^Generated/);
    const names = (await myPuzzles(user)).map((row) => row.split(":")[0]);
    assert.deepEqual(names.slice(1), [
      "From a link (2)",
      "From a link",
      "My desert (2)",
      "My desert",
      "One oasis",
      "same.txt",
    ]);
    await user.sees(
      "#mine-list > :nth-child(2) small",
      /^Desert, 6 × 1 · \d+ \w+ \d{4}, \d\d:\d\d$/,
    );
  },
);

visit("no scramble repeats after a reload", { ...CALM, at: "#lock" }, async (user) => {
  await user.click("#mode-edit");
  for (const name of [/steps$/, /steps \(2\)$/]) {
    await user.click("#tool ::-p-text(Scramble)");
    await user.sees("#mine-name", name);
    await reload(user);
  }
});

visit("every released draft becomes a kept puzzle, once", CALM, async (user) => {
  await user.page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, RELEASED_DRAFTS);
  await user.page.goto("about:blank");
  await user.page.goto(new URL("../../index.html", import.meta.url).href);
  await user.sees("#count", "5 moves");
  await user.click("#tab-maze");
  await user.sees("#count", "3 steps");
  await reload(user);
  const look = () => user.text(`${FIELD}, #option-fields input`).then((text) => text.trim());
  assert.deepEqual((await throughMine(user, look)).sort(), [
    "10\n00\n00\n01",
    "S....E",
    "S.E",
    "ooooooo\no.....o\no.ooo.o\no.....o\nooooooo\n\n2,2\n2,5\no",
  ]);
  const keys = await user.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => key.includes("draft")),
    [],
  );
});

function blockStorage() {
  const get = () => {
    throw new DOMException("Blocked", "SecurityError");
  };
  for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
}

function fillDatabase() {
  IDBObjectStore.prototype.put = function refuse() {
    this.transaction.abort();
  };
}

for (const setUp of [blockStorage, fillDatabase])
  visit(`works from memory, and says so, after ${setUp.name}`, { ...CALM, setUp }, async (user) => {
    await user.paste(MINE);
    await user.sees("#notice", /blocked or full/);
    await user.example("One oasis");
    await user.sees("#count", "10 moves");
    assert.deepEqual(await throughMine(user), [MINE]);
  });

visit("what the database had not taken when the page closed is rescued", CALM, async (user) => {
  await user.paste(MINE);
  await user.page.evaluate(fillDatabase);
  await append(user, "..1.");
  await reload(user);
  assert.equal(await user.text(FIELD), `${MINE}..1.`);
  assert.deepEqual(await user.page.evaluate(() => Object.keys(localStorage)), ["wayout.shown"]);
});

visit("a level that has only just been opened outlasts a reload", CALM, async (user) => {
  await user.page.evaluate(fillDatabase);
  await user.level(1);
  await user.sees("#game-title", /Level 1/);
  await reload(user);
  await user.page.waitForSelector("[data-mode=play] #hint:enabled");
  await user.sees("#mine-name", /^Level 1/);
});

visit("a link that is cut in its header is not pasted into the map", CALM, async (user) => {
  const text = await user.text(FIELD);
  for (const stump of ["#v", "#v1", "#v1.des", "#v1.desert.", "#v1.desert… See you"]) {
    await user.paste(`Try https://example.org/wayout/${stump}`);
    await user.sees("#notice", /cut short/);
    await user.click("#notice [aria-label=Dismiss]");
    assert.equal(await user.text(FIELD), text);
  }
  await user.paste("S#v1\n#v\n");
  await user.sees(FIELD, "S#v1\n#v\n");
});
