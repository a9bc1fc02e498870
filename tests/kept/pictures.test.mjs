// A picture is kept like any puzzle.
import assert from "node:assert/strict";
import { CALM, visits } from "../browser/visitor.mjs";
import { FIELD, myPuzzles, openFile, reload, travel } from "./person.mjs";

const visit = visits();

// Four cells by four, with an opening at the top left and one at the bottom right.
const WALLS = "M40 20H100V100M80 100H20V20M40 20V60M60 40V80H40M60 40H80M80 60H100M80 80V100";
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120">
  <path d="${WALLS}" fill="none" stroke="#000" stroke-width="2" stroke-linecap="square"/></svg>`;

const pasteDrawing = ({ page }) =>
  page.evaluate((svg) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([svg], "drawn.svg", { type: "image/svg+xml" }));
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.querySelector("#fields textarea").dispatchEvent(paste);
  }, DRAWING);

visit(
  "a pasted picture opens as a maze, outlasts a reload, and opens as text",
  CALM,
  async (user) => {
    await pasteDrawing(user);
    await user.sees("#picture-name", "drawn.svg");
    const steps = await user.sees("#count", /^\d+ steps$/);
    await reload(user);
    await user.sees("#count", steps);
    assert.match((await myPuzzles(user)).join("\n"), /^drawn\.svg: Maze.*$/);
    await user.page.waitForSelector("#mine-list canvas");
    await user.keys("Escape");
    assert.equal((await user.download("#save")).toString("latin1", 1, 4), "PNG");
    await user.click("#as-text");
    await user.sees(FIELD, /\+--\+/);
    await user.sees("#count", steps);
    await travel(user, "back");
    await user.page.waitForSelector("#picture", { visible: true });
    await travel(user, "back");
    await user.sees("#count", "89 moves");
  },
);

visit(
  "a damaged picture is refused, and a maze's file is offered to its tab",
  CALM,
  async (user) => {
    await openFile(user, "cut.png", Buffer.from("\x89PNG\r\n\x1a\n", "latin1"));
    await user.sees("#notice", /cut\.png was not opened.*damaged/);
    assert.deepEqual(await myPuzzles(user), []);
    await user.keys("Escape");
    await openFile(user, "maze.txt", "+--+--+\nI     |\n+--+  +\n|      U\n+--+--+\n");
    await user.click("#notice ::-p-text(Open as a maze)");
    await user.sees("#count", "4 steps");
  },
);
