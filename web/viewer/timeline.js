// The slider, and under it the profile of the whole answer. The profile is drawn once for each
// answer, so playing costs the same however long that is.
import { byId } from "../base/dom.js";

const SVG = "http://www.w3.org/2000/svg";

function createLayer() {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** @param {import("../state/app.js").App} app */
export function mountTimeline(app) {
  const timeline = byId("timeline");
  const slider = byId("scrub", HTMLInputElement);
  const layers = [createLayer(), createLayer()];
  timeline.prepend(...layers);
  // Taking hold of the thumb changes no value, but must stop it running away.
  for (const type of ["pointerdown", "input"])
    slider.addEventListener(type, () => app.tab.player.seek(slider.valueAsNumber));

  app.moved.listen(() => {
    const { start, length, position } = app.tab.player;
    const whole = Math.floor(position);
    Object.assign(slider, { min: start, max: length, value: whole });
    timeline.style.setProperty("--done", `${(100 * (whole - start)) / (length - start || 1)}%`);
  });
}
