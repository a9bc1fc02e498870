// One history for Undo and Redo, which outlives a reload. tests/engines tries it from every control.
import assert from "node:assert/strict";
import { writeLink } from "../../web/state/links/link.js";
import { CALM, visits } from "../browser/visitor.mjs";
import { append, FIELD, follow, reload, throughMine } from "./person.mjs";

const visit = visits();
const MINE = "S...E\n.....\n";

visit(
  "Undo and Redo outlive a reload, back to the puzzle that was replaced",
  CALM,
  async (user) => {
    const texts = [await user.text(FIELD), MINE];
    await user.paste(MINE);
    await user.sees("#count", "4 moves");
    await user.click("#mode-edit");
    for (const x of [1.5, 2.5]) {
      await user.drag([x, 1.5]);
      await user.until(async () => (await user.text(FIELD)) !== texts.at(-1), true);
      texts.push(await user.text(FIELD));
    }
    for (const [key, index] of ["z2", "z1", "z0", "y1", "y2", "y3"]) {
      await reload(user);
      await user.page.focus(FIELD);
      await user.keys(`Control+${key}`);
      await user.sees(FIELD, texts[index]);
    }
  },
);

visit("in Play, Undo takes back moves and edits made there, and no others", CALM, async (user) => {
  await user.paste(MINE);
  await user.sees("#count", "4 moves");
  await user.click("#mode-play");
  await user.keys("ArrowRight", "ArrowDown", ...Array(3).fill("Control+z"));
  await user.page.waitForSelector("#game-undo:disabled + :enabled");
  await reload(user);
  await user.keys("Control+y", "Control+y");
  await user.sees("#count", "2 moves");
  await append(user, "..1..");
  await user.sees("#count", "0 moves");
  await user.keys("Control+z");
  await user.sees("#count", "2 moves");
  assert.equal(await user.text(FIELD), MINE);
});

visit("Undo returns to a replaced game as a game", CALM, async (user) => {
  await user.level(3);
  await user.sees("#game-title", /Level 3/);
  await follow(user, await writeLink({ puzzle: "desert", text: MINE }));
  await user.sees("#count", "4 moves");
  await user.keys("Control+z");
  await user.page.waitForSelector("[data-mode=play] #game-title::-p-text(Level 3)");
  await user.keys("Control+y");
  await user.sees("#count", "4 moves");
});

visit("the browser's own undo never reaches the text", CALM, async (user) => {
  await user.paste(MINE);
  await user.sees("#count", "4 moves");
  await user.click("#share");
  await user.page.type("#paste-link", "a");
  await user.keys(...Array(4).fill("Control+z"), "Escape");
  await user.page.evaluate(() => document.execCommand("undo"));
  assert.equal(await user.text(FIELD), MINE);
  assert.deepEqual(await throughMine(user), [MINE]);
});

visit("Undo takes back a size while its field has the focus", CALM, async (user) => {
  await user.paste(MINE);
  await user.sees("#count", "4 moves");
  await user.click("#mode-edit");
  await user.paste("4", "#tool label:nth-last-of-type(2) input");
  await user.sees(FIELD, `${MINE}.....\n.....\n`);
  await user.keys("Control+z");
  await user.sees(FIELD, MINE);
  await user.sees("#tool input:focus", "2");
});

visit("locks entered a box at a time are all kept", { ...CALM, at: "#lock" }, async (user) => {
  const locks = ["10\n00|00\n01", "11\n00|00\n11", "01\n11|11\n10"];
  for (const [index, lock] of locks.entries()) {
    for (const [field, text] of lock.split("|").entries())
      if (index === 1) {
        await user.page.focus(`#field-${field}`);
        await user.keys("Control+a");
        await user.page.keyboard.type(text);
      } else await user.paste(text, `#field-${field}`);
    await user.sees("#count", "1 step");
  }
  const kept = await throughMine(user);
  assert.deepEqual(
    kept.reverse(),
    locks.map((lock) => lock.replace("|", "\n")),
  );
});

visit("a notice's Undo goes when its puzzle leaves the screen", CALM, async (user) => {
  await user.paste(MINE);
  await user.click("#levels");
  await user.keys("Escape");
  for (const leave of [
    () => user.page.evaluate(() => history.back()),
    async () => {
      await user.click("#levels");
      await user.click("#levels-puzzles > :last-child");
    },
  ]) {
    await user.example("One oasis");
    await user.sees("#notice", /Undo/);
    await leave();
    await user.sees("#notice", "");
  }
});
