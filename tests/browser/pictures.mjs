// Bringing pictures to the page, and looking at those that it saves.
import { withMargin } from "../../web/puzzles/common/grid.js";
import { pngOf } from "../pictures/png.mjs";

/** A sheet as a file of this type, encoded by the browser. */
export async function encoded(user, sheet, type) {
  const url = await user.page.evaluate(
    async (base64, type) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const { width, height } = image;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").drawImage(image, 0, 0);
      return canvas.toDataURL(type);
    },
    pngOf(sheet).toString("base64"),
    type,
  );
  return Buffer.from(url.split(",")[1], "base64");
}

/** Drops a file that has no type, as one without an extension has none. */
export const drop = (user, bytes, name = "maze") =>
  user.page.evaluate(
    (base64, name) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    bytes.toString("base64"),
    name,
  );

/** Where pixels of the picture are on the screen. */
export async function onScreen(user, places) {
  await user.painted();
  const points = places.map(([row, column]) => [column - 0.5, row - 0.5]);
  return user.pixels(points, (size) => withMargin(size, 0));
}

/** Presses, drags and lets go, over pixels of the picture. */
export async function touch(user, ...places) {
  const [first, ...rest] = await onScreen(user, places);
  await user.page.mouse.move(...first);
  await user.page.mouse.down();
  for (const pixel of rest) await user.page.mouse.move(...pixel);
  await user.page.mouse.up();
}

/** Saves the picture, and gives its red, green and blue at these pixels. */
export async function savedColours(user, places) {
  return user.page.evaluate(
    async (bytes, places) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const colourAt = ([row, column]) => context.getImageData(column - 1, row - 1, 1, 1).data;
      return places.map((place) => [...colourAt(place.map(Math.round))].slice(0, 3));
    },
    [...(await user.download("#save"))],
    places,
  );
}
