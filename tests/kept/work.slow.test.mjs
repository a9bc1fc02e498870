// Each way in which the page once lost a person's work, or changed it unasked.
import assert from "node:assert/strict";
import { writeLink } from "../../web/state/links/link.js";
import { CALM, visits } from "../browser/visitor.mjs";
import { wayout } from "../support/product.mjs";
import {
  append,
  FIELD,
  follow,
  myPuzzles,
  openFile,
  reload,
  secondTab,
  throughMine,
  travel,
} from "./person.mjs";

const visit = visits();
const MINE = "S..E\n";
const OTHER = "S...E\n.....\n";
const ROOM = "ooooooo\no.....o\no.ooo.o\no.....o\nooooooo\n";
const ROOM_OPTIONS = { start: "2,2", goal: "2,5", wall: "o" };
const CHALLENGE = await writeLink({
  puzzle: "maze",
  text: ROOM,
  options: ROOM_OPTIONS,
  answer: "vv>>>>^^<",
  challenge: true,
});
const playing = (user) => user.page.waitForSelector("#mode-play[aria-pressed=true]");

visit("maps typed in two browser tabs are both kept", CALM, async (user) => {
  await user.paste(MINE);
  await user.sees("#count", "3 moves");
  const other = await secondTab(user);
  await other.paste(OTHER);
  await other.sees("#count", "4 moves");
  await user.page.bringToFront();
  await reload(user);
  assert.equal(await user.text(FIELD), MINE);
  assert.deepEqual(await throughMine(user), [OTHER, MINE]);
});

visit("when two browser tabs change one puzzle, both versions are kept", CALM, async (user) => {
  await user.paste(MINE);
  await user.sees("#count", "3 moves");
  const other = await secondTab(user);
  await other.sees(FIELD, MINE);
  await append(other, "..1.");
  await user.page.bringToFront();
  await append(user, "..2.");
  await other.page.bringToFront();
  assert.deepEqual((await throughMine(other)).sort(), [`${MINE}..1.`, `${MINE}..2.`]);
  await user.page.bringToFront();
  await reload(user);
  assert.equal(await user.text(FIELD), `${MINE}..2.`);
  await other.page.bringToFront();
  await reload(other);
  assert.equal(await other.text(FIELD), `${MINE}..1.`);
  assert.equal((await myPuzzles(other)).length, 2);
});

visit("a game outlasts a reload, Back, a link and a wrong file", CALM, async (user) => {
  await follow(user, CHALLENGE);
  await user.sees("#details", /beat 9 steps/);
  await user.keys("ArrowDown", "ArrowDown");
  const isAsLeft = async () => {
    await playing(user);
    await user.sees("#steps code", /^v\s+v$/);
    await user.sees("#details", /beat 9 steps/);
  };
  await isAsLeft();
  await reload(user);
  await isAsLeft();
  await travel(user, "back");
  await user.sees("#count", "89 moves");
  await travel(user, "forward");
  await isAsLeft();
  await follow(user, await writeLink({ puzzle: "maze", text: "#####\n#S.E#\n#####\n" }));
  await user.sees("#badge", "shortest possible");
  await follow(user, CHALLENGE);
  await isAsLeft();
  await openFile(user, "list.txt", "Shopping\n- milk\n- two loaves\n");
  await user.sees("#notice", /list\.txt was not opened/);
  await isAsLeft();
  await user.click("#game-undo");
  await user.sees("#steps code", "v");
});

visit("a game outlasts a reload that overtakes a change of address", CALM, async (user) => {
  await user.level(1);
  await user.sees("#game-title", /Level 1/);
  await user.until(() => user.page.evaluate(() => location.hash), /^#v/);
  await Promise.all([
    user.page.waitForFunction(
      () => performance.getEntriesByType("navigation")[0].type === "reload",
    ),
    user.page.evaluate(() => {
      const { state } = history;
      history.replaceState(state, "", "#maze");
      location.reload();
      history.replaceState(state, "", "#desert");
    }),
  ]);
  await user.settles();
  assert.equal(await user.text("#game-title"), "Desert · Level 1");
});

visit("Back leaves Play, and Forward comes back to the game", CALM, async (user) => {
  await user.paste(OTHER);
  await user.sees("#count", "4 moves");
  await user.click("#mode-play");
  await user.keys("ArrowDown");
  await user.sees("#steps code", "D+0");
  await travel(user, "back");
  await user.page.waitForSelector("#mode-watch[aria-pressed=true]");
  assert.equal(await user.text(FIELD), OTHER);
  await travel(user, "forward");
  await user.sees("#steps code", "D+0");
  await append(user, "..1..");
  await user.sees("#steps code", "");
  await reload(user);
  for (let undone = 0; undone < 5 && (await user.text(FIELD)) !== OTHER; undone++)
    await user.click("#game-undo");
  await user.sees("#steps code", "D+0");
});

visit("a player's own deaths outlast a restart and a reload", CALM, async (user) => {
  await user.click("#mode-play");
  await user.keys(...Array(5).fill("ArrowRight"));
  await user.sees("#deaths b", "Your death 1");
  await user.click("#game-restart");
  await user.sees("#steps code", "");
  await reload(user);
  await user.sees("#deaths b", "Your death 1");
  await user.keys("ArrowRight", ...Array(4).fill("d"));
  await user.sees("#deaths b", /Your death 2/);
  assert.match(String(await user.download("#save-log")), /^Your death 2, after 1 move$/m);
});

visit("after a Restart and a reload, Undo brings the game back", CALM, async (user) => {
  await user.click("#mode-play");
  await user.keys("ArrowRight", "d", "ArrowDown");
  await user.sees("#steps code", /^R-1\s+D\+0$/);
  await user.click("#game-restart");
  await user.sees("#count", "0 moves");
  await reload(user);
  await user.click("#game-undo");
  await user.sees("#steps code", /^R-1\s+D\+0$/);
});

visit("a typed map outlasts an example, a reload and more work", CALM, async (user) => {
  await user.paste(MINE);
  await user.example("One oasis");
  await user.sees("#count", "10 moves");
  await reload(user);
  await user.paste(OTHER);
  await reload(user);
  assert.deepEqual(await throughMine(user), [OTHER, MINE]);
});

visit("a file that is no puzzle gets a message, and a wrapped link opens", CALM, async (user) => {
  await user.paste(MINE);
  await openFile(user, "list.txt", "Shopping\n- milk\n- two loaves\n");
  await user.sees("#notice", /list\.txt was not opened as a desert/);
  assert.equal(await user.text(FIELD), MINE);
  await user.click("#notice ::-p-text(Open anyway)");
  await user.sees(FIELD, /two loaves/);
  const wrapped = `<https://example.org/wayout/#${CHALLENGE}>`.replace(/.{1,30}/g, "> $&\r\n");
  await user.paste(`Try this one!\r\n${wrapped}\r\nSee you.`);
  await user.sees("#details", /beat 9 steps/);
  assert.deepEqual((await throughMine(user)).at(-1), MINE);
});

visit("a file saved instead of a link holds all that the link does", CALM, async (user, arrive) => {
  const text = wayout.generate("maze", { size: 90, seed: 3 });
  const options = { start: "5,5", goal: "9,9" };
  await follow(user, await writeLink({ puzzle: "maze", text, options }));
  const { steps } = wayout.solve("maze", text, { start: [5, 5], goal: [9, 9] });
  await user.sees("#count", `${steps.toLocaleString("en")} steps`);
  await user.click("#share");
  await user.click("#share-challenge");
  await user.sees("#share-link", /#v1/);
  const file = await user.download("#share-file");
  const friend = await arrive(CALM);
  await openFile(friend, "sent.txt", file);
  await friend.sees("#details", new RegExp(`match ${steps.toLocaleString("en")} steps`));
  assert.equal(await friend.text("#option-fields [name=goal]"), "9,9");
});

visit(
  "a challenge stays hidden after a change of tab and a reload",
  { ...CALM, at: `#${CHALLENGE}` },
  async (user) => {
    await user.click("#tab-lock");
    await reload(user);
    await user.click("#tab-maze");
    await user.sees("#details", /beat 9 steps/);
    await playing(user);
    assert.equal(await user.text("#steps code"), "");
  },
);

visit(
  "a deep answer outlasts Solve, less effort and a reload",
  { ...CALM, at: "#lock" },
  async (user) => {
    const text = wayout.generate("lock", { size: 16, seed: 5 });
    await user.page.select("#effort", "quick");
    await user.paste(text);
    await user.sees("#details", /at quick effort/);
    const quick = Number.parseInt(await user.text("#count"), 10);
    await user.page.select("#effort", "deep");
    await user.sees("#details", /at deep effort/);
    const deep = await user.text("#count");
    assert.ok(Number.parseInt(deep, 10) < quick, "this lock must gain from effort");
    await user.keys("Control+Enter");
    await user.settles();
    assert.equal(await user.text("#count"), deep);
    await user.page.select("#effort", "quick");
    await user.settles();
    assert.equal(await user.text("#count"), deep);
    await reload(user);
    assert.equal(await user.text("#count"), deep);
    await user.sees("#answer-size", deep);
  },
);

visit(
  "Back, Forward and reload return to a very large puzzle",
  { ...CALM, at: "#maze" },
  async (user) => {
    const text = wayout.generate("maze", { size: 260, seed: 1 });
    assert.ok(text.length > 300_000, "the address must be unable to hold it");
    const size = `${text.length.toLocaleString("en")} characters`;
    await user.paste(text);
    await user.sees("#fields .huge b", size);
    await travel(user, "back");
    await user.sees("#count", "22 steps");
    await travel(user, "forward");
    await user.sees("#fields .huge b", size);
    await reload(user);
    assert.equal(String(await user.download("#save")), text);
  },
);

visit("a notice's Undo undoes what it told of, and keeps the edits since", CALM, async (user) => {
  await user.paste(MINE);
  await user.example("One oasis");
  await user.sees("#notice", /Opened “One oasis”/);
  await append(user, "..3....");
  const edited = await user.text(FIELD);
  await user.click("#notice ::-p-text(Undo)");
  await user.sees(FIELD, MINE);
  assert.deepEqual(await throughMine(user), [edited, MINE]);
});

visit("reading options stay with their maze", { ...CALM, at: "#maze" }, async (user) => {
  await user.paste(ROOM);
  await user.page.$eval("#options", (options) => options.setAttribute("open", ""));
  for (const [name, value] of Object.entries(ROOM_OPTIONS))
    await user.page.type(`#option-fields [name=${name}]`, value);
  await user.sees("#count", "3 steps");
  await user.paste("#########\n#S.....E#\n#########\n");
  await user.sees("#count", "6 steps");
  assert.equal((await user.text("#option-fields input")).trim(), "");
  await travel(user, "back");
  await user.sees("#count", "3 steps");
});

visit("a click on the dimmed board leaves the text alone", CALM, async (user) => {
  await user.paste(OTHER);
  await user.sees("#count", "4 moves");
  await user.click("#mode-edit");
  await append(user, "..?");
  await user.sees("#error", /./);
  await user.drag([2.5, 1.5]);
  await reload(user);
  assert.equal(await user.text(FIELD), `${OTHER}..?`);
});
