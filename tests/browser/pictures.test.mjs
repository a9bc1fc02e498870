// Pictures on the page: dropped, put right, saved and redrawn.
import assert from "node:assert/strict";
import { OPENINGS } from "../pictures/openings.mjs";
import { carve, distanceToLine, hexagons, squares } from "../pictures/plans.mjs";
import { pngOf } from "../pictures/png.mjs";
import { draw, slanted, WHITE } from "../pictures/sheet.mjs";
import { wayout } from "../support/product.mjs";
import { drop, encoded, onScreen, savedColours, touch } from "./pictures.mjs";
import { PHONE, visits } from "./visitor.mjs";

const visit = visits();
const at = "#maze";

const distanceToPath = (place, path) =>
  Math.min(...path.slice(1).map((to, index) => distanceToLine(place, [path[index], to])));

function recordSharing() {
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    document.title = `${files[0].name} ${files[0].type}`;
  };
}

visit(
  "solves a dropped JPEG, and saves it with its route",
  { at, setUp: recordSharing },
  async (user) => {
    const sheet = draw(slanted(carve(hexagons(9, 11), 2)), { pitch: 32, margin: 40 }).photographed(
      2,
    );
    await drop(user, await encoded(user, sheet, "image/jpeg"));
    await user.sees("#badge", "shortest as seen in the photo");
    const steps = Number((await user.text("#count")).replace(/\D/g, ""));
    const expected = wayout.solve("maze", sheet).steps;
    assert.ok(Math.abs(steps - expected) < expected / 10, `${steps} steps against ${expected}`);

    const [[red, green]] = await savedColours(user, [sheet.route[sheet.route.length >> 1]]);
    assert.ok(red > green + 80, "the route is not on the saved picture");
    await user.click("#share");
    await user.click("#share-picture-send");
    await user.until(() => user.page.title(), "maze.jpeg image/jpeg");
  },
);

visit("asks for the ends, takes strokes, and redraws a lattice", { at }, async (user) => {
  const sheet = draw(carve(squares(7, 9), 3, { closed: true }), { pitch: 30 });
  const { steps, text } = wayout.solve("maze", sheet, sheet.ends);
  await drop(user, pngOf(sheet));
  await user.sees("#advice", "Tap the start.");
  await touch(user, sheet.ends.start);
  await user.sees("#advice", "Tap the exit.");
  await touch(
    user,
    sheet.route.at(-4).map((value) => value + 4),
  );
  await user.sees("#badge", "shortest as seen");
  const placed = (await user.text("#option-fields [name=goal]")).split(",").map(Number);
  await touch(user, placed, sheet.ends.goal);
  await user.sees("#count", `${steps} steps`);

  const side = sheet.route[5];
  const upright = sheet.walls.some(([from, to]) => from[1] === to[1] && from[1] === side[1]);
  const across = [-16, 16].map((by) => [
    side[0] + (upright ? by : 0),
    side[1] + (upright ? 0 : by),
  ]);
  await user.click("#tool ::-p-text(Wall)");
  await touch(user, ...across);
  await user.sees("#count", "No way out");
  await user.click("#undo");
  await user.sees("#count", `${steps} steps`);

  await user.click("#as-text");
  await user.sees("#fields textarea", text);
});

visit("the example picture is solved", { at }, async (user) => {
  await user.example("A picture");
  await user.sees("#badge", "shortest as seen in the photo");
  await user.sees("#facts", /between its two openings/);
});

visit("refuses a cut file, but not a JPEG that lacks only its end", { at }, async (user) => {
  const sheet = draw(carve(squares(7, 9), 3));
  for (const format of ["png", "jpeg"]) {
    const file = await encoded(user, sheet, `image/${format}`);
    await drop(user, file.subarray(0, Math.floor(0.7 * file.length)), format);
    await user.sees("#notice", new RegExp(`${format} was not opened.*cut short`));
  }
  await drop(user, OPENINGS.HEIC);
  await user.sees("#notice", /HEIC picture. Save it as JPEG/);
  await drop(user, (await encoded(user, sheet, "image/jpeg")).subarray(0, -2));
  await user.sees("#badge", "shortest as seen");
  await user.sees("#count", `${wayout.solve("maze", sheet).steps} steps`);
  assert.doesNotMatch(await user.text("#notice"), /was not opened/);
});

function scramble() {
  const { getImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.getImageData = function (...box) {
    const pixels = getImageData.apply(this, box);
    pixels.data.set(pixels.data.map((_, index) => (index * 73) % 256));
    return pixels;
  };
}

visit("says so if the browser scrambles a picture", { at, setUp: scramble }, async (user) => {
  await drop(user, pngOf(draw(carve(squares(5, 5), 1))));
  await user.sees("#notice", /privacy setting scrambles/);
});

visit("saves what shows: mends, whole ends, a backdrop and a route", { at }, async (user) => {
  const plan = carve(squares(7, 9), 3);
  const sheet = draw(plan, { pitch: 30, wall: 5, margin: 0, ink: [200, 0, 130, 255] });
  await drop(user, pngOf(sheet));
  await user.sees("#badge", "shortest as seen");
  const { route } = wayout.solve("maze", sheet);
  const sides = [sheet.height, sheet.width];
  const isInner = (place) => place.every((value, axis) => value > 20 && value < sides[axis] - 20);
  const middles = sheet.walls.map(([from, to]) => from.map((value, i) => (value + to[i]) / 2));
  const gap = middles.find((place) => isInner(place) && distanceToPath(place, route) > 60);
  await user.click("#mode-edit");
  await user.click("#tool ::-p-text(Gap)");
  await touch(user, gap);
  await user.sees("#option-fields [name=mend]", /^gap/);
  await user.sees("#option-fields [name=goal]", /^\d+,\d+$/);
  await user.sees("#badge", "shortest as seen");
  // The start's disc is 11 pixels in radius, and so reaches this far only if all of it shows.
  const inward = route[0].map((value, axis) => Math.min(Math.max(value, 19), sides[axis] - 18));
  const [mended, onRoute, rim] = await savedColours(user, [gap, route[route.length >> 1], inward]);
  assert.ok(Math.min(...mended) > 230, `the gap is ${mended}`);
  assert.deepEqual(onRoute, [0, 170, 60]);
  assert.deepEqual(rim, [15, 125, 77]);

  await drop(user, pngOf(draw(plan, { ink: WHITE, paper: [255, 255, 255, 0] })), "clear");
  await user.sees("#picture-name", "clear");
  await user.sees("#badge", "shortest as seen");
  assert.deepEqual(await savedColours(user, [[2, 2]]), [[0, 0, 0]]);
});

visit(
  "on a phone, says all of a refusal and keeps its strokes apart",
  { at, screen: PHONE },
  async (user) => {
    await drop(user, pngOf(draw(carve(squares(4, 4), 1))), "first");
    await user.sees("#badge", "shortest as seen");
    const sheet = draw(carve(squares(7, 9), 3, { closed: true }), { pitch: 30 });
    await drop(user, pngOf(sheet));
    await user.sees("#advice", "Tap the start.");
    const isCut = (line) =>
      line.scrollWidth > line.clientWidth ||
      line.getBoundingClientRect().bottom > line.parentNode.getBoundingClientRect().bottom;
    assert.equal(await user.page.$eval("#details", isCut), false);
    const notice = await user.page.$("#notice > div");
    assert.equal(await notice.boundingBox(), null, "the notice covers the verdict or the tools");

    const { start, goal } = sheet.ends;
    await touch(user, start);
    await user.sees("#advice", "Tap the exit.");
    await touch(user, goal);
    await user.sees("#badge", "shortest as seen");
    await user.click("#tool ::-p-text(Wall)");
    await user.settles();
    const before = await user.until(async () => {
      const [one, other] = [await user.picture(), await user.picture()];
      return one === other && one;
    }, /^data/);
    const [from, to, aside] = await onScreen(user, [
      [60, 60],
      [60, 200],
      [180, 200],
    ]);
    const finger = await user.page.touchscreen.touchStart(...from);
    await finger.move(...to);
    await user.until(async () => (await user.picture()) === before, false);
    await (await user.page.touchscreen.touchStart(...aside)).end();
    await finger.end();
    await user.until(async () => (await user.picture()) === before, true);

    await touch(user, start, [start[0] + 3, start[1] + 3]);
    await user.sees("#option-fields [name=mend]", /^wall[^;]*$/);
    const kept = (await user.text("#option-fields [name=start]")).split(",").map(Number);
    assert.ok(Math.hypot(kept[0] - start[0], kept[1] - start[1]) < 2, "the stroke moved the start");
  },
);

visit(
  "a wall moves no end, and its brush is not kept for the next picture",
  { at },
  async (user) => {
    const sheet = draw(carve(squares(7, 9), 3), { pitch: 30 });
    await drop(user, pngOf(sheet));
    await user.sees("#badge", "shortest as seen");
    await user.click("#mode-edit");
    await user.click("#tool ::-p-text(Wall)");
    await touch(user, ...sheet.walls[0]);
    for (const [name, place] of Object.entries(wayout.read("maze", sheet)))
      if (name === "start" || name === "goal")
        await user.sees(`#option-fields [name=${name}]`, String(place));

    await drop(user, pngOf(draw(carve(squares(7, 9), 3, { closed: true }))), "next");
    await user.sees("#advice", "Tap the start.");
    await user.click("#share");
    await user.page.goBack();
    await user.until(() => user.page.$eval("#share-dialog", (dialog) => dialog.open), false);
  },
);

/** Whether the board shows this very colour anywhere. */
const shows = (user, colour) =>
  user.page.$eval(
    "#canvas",
    (canvas, colour) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((_, at) => at % 4 === 0 && colour.every((part, i) => data[at + i] === part));
    },
    colour,
  );

visit("asks on the picture for the exit, and rings a doubt", { at }, async (user) => {
  const sheet = draw(carve(squares(7, 9), 3, { closed: true }), { pitch: 30 });
  await drop(user, pngOf(sheet.dot([22, 37], 24, WHITE)));
  await user.sees("#advice", "Tap the exit.");
  await user.until(() => shows(user, [194, 86, 10]), true);
  await touch(user, sheet.ends.goal);
  await user.sees("#badge", "shortest as seen");

  // A photo with no way through is never called unsolvable.
  const blocked = draw(carve(squares(7, 9), 3, { blocked: true }), { pitch: 30, margin: 30 });
  await drop(user, pngOf(blocked.photographed(3)));
  await user.sees("#advice", /in the ring/);
  await user.until(() => shows(user, [232, 48, 107]), true);
});
