// The desert's colours: by day, and by night for the dark theme.

const DAY = {
  dunes: ["#efd5a4", "#eacb93", "#e4c083"],
  rim: "#c99a58",
  sand: "#fbeed0",
  sandShade: "#f7e6c1",
  ripple: "#e8cf9d",
  trodden: "#f1d9a8",
  trail: "#b05a24",
  shadow: "#6b3d1233",
  ink: "#3a2514",
  water: "#2f9fd8",
  shallow: "#a9d3dc",
  dry: "#e3f3f6",
  deep: "#0d4a70",
  leaf: "#4d9147",
  clay: "#9a5a2e",
  tent: "#c4492a",
  wall: "#fffaf0",
  dome: "#17877f",
  robe: "#2f3f8f",
  scarf: "#fffaf0",
  skin: "#b97a4e",
  stone: "#8a8079",
  ghost: "#8a7256",
  amount: "#0f5c8a",
  saving: "#2c7038",
  onSaving: "#ffffff",
  lack: "#b3261e",
  onLack: "#ffffff",
};

/** @type {typeof DAY} */
const NIGHT = {
  dunes: ["#30273a", "#372b41", "#3f3047"],
  rim: "#1f1927",
  sand: "#5a4659",
  sandShade: "#554255",
  ripple: "#6b5568",
  trodden: "#6b5260",
  trail: "#f6b26b",
  shadow: "#120c1866",
  ink: "#1b1420",
  water: "#4fbdf2",
  shallow: "#567a9c",
  dry: "#d3e6ef",
  deep: "#0a3550",
  leaf: "#6db46a",
  clay: "#d79a68",
  tent: "#e2663f",
  wall: "#f6ead6",
  dome: "#36b7ab",
  robe: "#8fa4ff",
  scarf: "#fffaf0",
  skin: "#c68a5c",
  stone: "#b7b0b4",
  ghost: "#c9b6c4",
  amount: "#b4e4ff",
  saving: "#9fdc9b",
  onSaving: "#14240f",
  lack: "#ffaa9e",
  onLack: "#3c1b18",
};

/** @typedef {typeof DAY} Palette */

/** @param {boolean} dark */
export const paletteOf = (dark) => (dark ? NIGHT : DAY);
