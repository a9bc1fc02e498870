const LIGHT = {
  floor: "#fbfdf6",
  wall: "#1d4a3a",
  shadow: "#b9d2bb",
  floodNear: "#e3f3ec",
  floodFar: "#b3e0e6",
  front: "#6cc5da",
  distance: "#1f5563",
  route: "#d6421f",
  onRoute: "#ffffff",
  start: "#19694c",
  goal: "#c43c1c",
  onEnd: "#ffffff",
};

/** @type {typeof LIGHT} */
const DARK = {
  floor: "#15241f",
  wall: "#79b79a",
  shadow: "#08100d",
  floodNear: "#182f2c",
  floodFar: "#1a4652",
  front: "#2a7f96",
  distance: "#b5e0ea",
  route: "#ffb547",
  onRoute: "#10201a",
  start: "#6fd6a6",
  goal: "#ffb547",
  onEnd: "#10201a",
};

/** @param {boolean} dark */
export const paletteOf = (dark) => (dark ? DARK : LIGHT);
