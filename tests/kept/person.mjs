// What the tests of kept puzzles do again and again.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Visitor } from "../browser/visitor.mjs";

export const FIELD = "#fields textarea";

/** The same person, in a second tab of the same browser. */
export async function secondTab(user) {
  const page = await user.context.newPage();
  const other = Object.assign(new Visitor(), user, { page });
  page.on("pageerror", (error) => user.faults.push(error.message));
  await page.setViewport(user.page.viewport());
  await page.goto(user.page.url().split("#")[0]);
  await other.settles();
  return other;
}

export async function reload(user) {
  await user.page.reload();
  await user.settles();
}

export const travel = (user, way) => user.page.evaluate((name) => history[name](), way);

export const follow = (user, fragment) =>
  user.page.evaluate((hash) => {
    location.hash = hash;
  }, fragment);

/** Types at the end of the first field. */
export async function append(user, text) {
  await user.page.focus(FIELD);
  await user.keys("Control+End");
  await user.page.keyboard.type(text);
}

export async function openFile(user, name, bytes, button = "#open") {
  await writeFile(join(user.folder, name), bytes);
  const [chooser] = await Promise.all([user.page.waitForFileChooser(), user.click(button)]);
  await chooser.accept([join(user.folder, name)]);
}

/** Opens My puzzles, and returns the words of each row. */
export async function myPuzzles(user) {
  await user.click("#mine");
  await user.page.waitForSelector("#mine-list[aria-busy=false]");
  return user.page.$$eval("#mine-list [aria-current]", (rows) =>
    rows.map((row) =>
      [...row.querySelectorAll("b, small")].map((part) => part.textContent).join(": "),
    ),
  );
}

export const openRow = (user, index) =>
  user.click(`#mine-list > :nth-child(${index + 1}) > [aria-current]`);

/** Opens each of My puzzles in turn, and returns what `look` finds there, newest first. */
export async function throughMine(user, look = () => user.text(FIELD)) {
  await myPuzzles(user);
  const ids = await user.page.$$eval("#mine-list > li", (rows) =>
    rows.map((row) => row.dataset.id),
  );
  const found = [];
  for (const id of ids) {
    await user.click(`#mine-list [data-id="${id}"] > [aria-current]`);
    const shown = () => user.page.evaluate(() => history.state.places[history.state.puzzle].id);
    await user.until(shown, id);
    await user.settles();
    found.push(await look());
    await myPuzzles(user);
  }
  await user.keys("Escape");
  return found;
}
