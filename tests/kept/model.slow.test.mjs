// Random actions in two browser tabs, from a seed. Whatever was typed, drawn or played must then be
// reachable from My puzzles, by Undo if it was edited since, and whatever was deleted must be gone.
// SEED chooses another run.
import assert from "node:assert/strict";
import { readLink, writeLink } from "../../web/state/links/link.js";
import { CALM, visits } from "../browser/visitor.mjs";
import { append, FIELD, follow, myPuzzles, reload, secondTab, throughMine } from "./person.mjs";

const visit = visits();
const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = 55;
const KNOWN = { puzzles: ["desert", "lock"], textLimit: Infinity };

let state = SEED;
function below(bound) {
  state = (state * 48271) % 0x7fffffff;
  return state % bound;
}

const row = (width) => Array.from({ length: width }, () => ".....123"[below(8)]).join("");
const freshMap = () => `S...E\n${row(5)}\n${row(5)}\n`;
const freshMatrix = () =>
  [..."11110000"]
    .sort(() => below(3) - 1)
    .join("")
    .concat("0")
    .replace(/...(?!$)/g, "$&\n");
const movesOf = async (user) => (await user.text("#steps code")).split(/\s+/).join(" ");

/** Waits until the address and the page agree, which is the last thing that the page does. */
async function rests(user) {
  await user.until(async () => {
    const link = await readLink(await user.page.evaluate(() => location.href), KNOWN).catch(
      () => null,
    );
    return link?.text.replace("\n\n", "\n") === (await user.text(FIELD)).replace("\n\n", "\n");
  }, true);
  await user.settles();
}

/** Waits until Play lists as many moves as it counts. */
async function inPlay(user) {
  await user.settles();
  await user.click("#mode-play");
  await user.sees("#answer-title", /^Your/);
  const listed = async () => (await user.page.$$("#steps [role=option]")).length;
  await user.until(listed, Number.parseInt(await user.text("#answer-size"), 10));
}

/** Goes one way in the history, unless that would leave the page. */
async function step(user, way) {
  const { currentIndex, entries } = await user.devtools.send("Page.getNavigationHistory");
  if (!entries[currentIndex + way]?.url.startsWith("file:")) return;
  await user.page.evaluate((by) => history.go(by), way);
  const index = async () => (await user.devtools.send("Page.getNavigationHistory")).currentIndex;
  await user.until(index, currentIndex + way);
}

/** Each returns the work that it did, if any. */
const DEEDS = {
  async paste(user) {
    const text = freshMap();
    await user.paste(text);
    return { text };
  },
  async type(user) {
    const before = await user.text(FIELD);
    const added = `${row(before.indexOf("\n"))}\n`;
    await append(user, added);
    return { text: before + added };
  },
  async draw(user) {
    const before = await user.text(FIELD);
    await user.click("#mode-edit");
    await user.drag([1.5 + below(2), 1.5]);
    await user.until(async () => (await user.text(FIELD)) !== before, true);
    return { text: await user.text(FIELD) };
  },
  async play(user) {
    await inPlay(user);
    const before = await movesOf(user);
    const made = before.split(" ").filter(Boolean).length;
    await user.keys(made % 2 === 0 ? "ArrowRight" : "ArrowLeft");
    await user.until(async () => (await movesOf(user)).length > before.length, true);
    return { text: await user.text(FIELD), moves: await movesOf(user) };
  },
  async lock(user) {
    const boxes = [freshMatrix(), freshMatrix()];
    await user.click("#tab-lock");
    for (const [index, text] of boxes.entries()) await user.paste(text, `#field-${index}`);
    await rests(user);
    return { text: boxes.join("\n") };
  },
  async undo(user) {
    const look = async () => `${await user.text(FIELD)} ${await movesOf(user)}`;
    if (await user.page.$("[data-mode=play]")) await inPlay(user);
    else await user.sees("#answer-size", await user.text("#count"));
    if (await user.page.$("#undo:disabled")) return;
    const before = await look();
    await user.page.focus(FIELD);
    await user.keys("Control+z");
    await user.page.waitForSelector("#redo:enabled");
    if (below(2) === 0) await reload(user);
    await user.keys("Control+y");
    await user.until(look, before);
  },
  async delete(user) {
    const text = `${freshMap()}....9\n`;
    await user.paste(text);
    await rests(user);
    await myPuzzles(user);
    await user.click("#mine-list [aria-current=true] ~ :last-child");
    await user.sees("#mine-list", /Deleted/);
    await user.keys("Escape");
    await step(user, -1);
    return { text, isDeleted: true };
  },
  async example(user) {
    await user.example("One oasis");
    await user.sees("#mine-name", /^One oasis/);
  },
  async link(user) {
    const text = freshMap();
    await follow(user, await writeLink({ puzzle: "desert", text }));
    await user.sees(FIELD, text);
  },
  back: (user) => step(user, -1),
  forward: (user) => step(user, 1),
  reload,
};

/** Every version of the puzzle on show that Undo reaches, with its game. */
async function versionsOf(user) {
  const versions = [];
  for (;;) {
    const text = await user.text(FIELD);
    if ((await user.text("#error")) === "") await inPlay(user);
    versions.push({ text, moves: await movesOf(user) });
    await user.click("#mode-watch");
    if (await user.page.$("#undo:disabled")) return versions;
    await user.click("#undo");
    await user.painted();
    await user.settles();
  }
}

visit(`nothing becomes unreachable, from seed ${SEED}`, CALM, async (first) => {
  const tabs = [first, await secondTab(first)];
  for (const tab of tabs) tab.devtools = await tab.page.createCDPSession();
  const names = [...Object.keys(DEEDS), "play", "type"];
  const story = [];
  const works = [];
  let side = 0;
  for (let action = 0; action < ACTIONS; action++) {
    if (below(4) === 0) side = 1 - side;
    const name = names[below(names.length)];
    story.push(`${side}:${name}`);
    await tabs[side].page.bringToFront();
    await rests(tabs[side]);
    await tabs[side].click("#tab-desert");
    await rests(tabs[side]);
    works.push(await DEEDS[name](tabs[side]));
  }

  for (const tab of tabs) {
    await tab.page.bringToFront();
    await reload(tab);
  }
  await first.page.close();
  const last = tabs[1];
  await reload(last);
  const reached = [];
  await throughMine(last, async () => reached.push(...(await versionsOf(last))));
  // Typing that goes on without a pause is one step for Undo, and a game goes on from its start.
  const isReached = ({ text, moves = "" }) =>
    reached.some(
      (found) =>
        (moves ? found.text === text : found.text.startsWith(text)) &&
        found.moves.startsWith(moves),
    );
  assert.ok(works.filter(Boolean).length > ACTIONS / 4);
  assert.deepEqual(
    works.filter((work) => work && isReached(work) === Boolean(work.isDeleted)),
    [],
    story.join(" "),
  );
});
