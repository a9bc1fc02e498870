// Pictures of plans. A sheet is pixels, as the module takes them, and a plan in those pixels.
import { distanceToLine, moved, randomFrom } from "./plans.mjs";

export const [BLACK, WHITE] = [0, 255].map((grey) => [grey, grey, grey, 255]);
export const [RED, GREEN, BLUE] = [
  [220, 30, 30, 255],
  [20, 150, 60, 255],
  [30, 50, 200, 255],
];

export class Sheet {
  constructor(width, height, colour = WHITE) {
    Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
    new Uint32Array(this.data.buffer).fill(new Uint32Array(Uint8Array.from(colour).buffer)[0]);
  }

  /** A line with smooth edges and round ends. */
  stroke(line, width, colour = BLACK) {
    const reach = width / 2 + 0.5;
    const [[top, bottom], [left, right]] = [this.height, this.width].map((side, axis) => [
      Math.max(1, Math.ceil(Math.min(line[0][axis], line[1][axis]) - reach)),
      Math.min(side, Math.max(line[0][axis], line[1][axis]) + reach),
    ]);
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) {
        const cover = Math.min(1, reach - distanceToLine([row, column], line));
        const at = 4 * ((row - 1) * this.width + column - 1);
        for (let channel = 0; channel < 4 && cover > 0; channel++)
          this.data[at + channel] += (colour[channel] - this.data[at + channel]) * cover;
      }
    return this;
  }

  path(points, width, colour) {
    for (const [index, to] of points.slice(1).entries())
      this.stroke([points[index], to], width, colour);
    return this;
  }

  dot(centre, width, colour) {
    return this.stroke([centre, centre], width, colour);
  }

  /** The outline of a box. */
  frame([top, left], [bottom, right], width, colour) {
    const corners = [
      [top, left],
      [top, right],
      [bottom, right],
      [bottom, left],
      [top, left],
    ];
    return this.path(corners, width, colour);
  }

  /** An S, of five strokes. */
  letter([y, x], height, width, colour) {
    const corners = [
      [-1, 1],
      [-1, -1],
      [0, -1],
      [0, 1],
      [1, 1],
      [1, -1],
    ];
    const place = ([down, across]) => [y + (down * height) / 2, x + (across * height) / 3];
    return this.path(corners.map(place), width, colour);
  }

  /** A row of letters, from one column to another. */
  title(row, [left, right], height, colour) {
    for (let x = left; x <= right; x += height) this.letter([row, x], height, height / 6, colour);
    return this;
  }

  /** Green at the start, and red at the goal. */
  marked() {
    const width = this.pitch / 2;
    return this.dot(this.route[0], width, GREEN).dot(this.route.at(-1), width, RED);
  }

  /** The ends as options. */
  get ends() {
    const [start, goal] = [this.route[0], this.route.at(-1)].map((end) => end.map(Math.round));
    return { start, goal };
  }

  /** Under one lamp, with the hard-edged shadow of a hand across it, and a sensor's noise. */
  photographed(seed, { noise = 12, shadow = 0.3 } = {}) {
    const { width, height, data } = this;
    const random = randomFrom(seed);
    const lamp = random();
    for (let row = 0, at = 0; row < height; row++)
      for (let column = 0; column < width; column++, at += 4) {
        const [y, x] = [row / height, column / width];
        const lit = 0.92 - 0.3 * ((x - lamp) ** 2 + y * y);
        const light = Math.abs(x + 0.4 * y - 0.7) < 0.12 ? lit * (1 - shadow) : lit;
        const grain = (random() - 0.5) * noise;
        for (let channel = 0; channel < 3; channel++)
          data[at + channel] = data[at + channel] * light + grain;
      }
    return this;
  }
}

/** The plan turned a little, and seen from below. */
export const slanted = (plan) =>
  moved(plan, ([y, x]) => [y + 0.08 * x, x - 0.08 * y].map((value) => value / (1 + 0.012 * y)));

/** `pitch` is a cell's size in pixels, and `wall` a wall's. */
export function draw(plan, { pitch = 20, wall = 3, margin = 20, ink = BLACK, paper = WHITE } = {}) {
  const corners = plan.walls.flat();
  const [least, most] = [Math.min, Math.max].map((extreme) =>
    [0, 1].map((axis) => corners.reduce((best, at) => extreme(best, at[axis]), corners[0][axis])),
  );
  const toPixels = (point) =>
    point.map((value, axis) => (value - least[axis]) * pitch + margin + (wall + 1) / 2);
  const [height, width] = toPixels(most).map((side) => Math.round(side + margin + (wall - 1) / 2));
  const sheet = Object.assign(new Sheet(width, height, paper), moved(plan, toPixels), { pitch });
  for (const line of sheet.walls) sheet.stroke(line, wall, ink);
  return sheet;
}
