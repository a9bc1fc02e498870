// Mazes as geometry, so that their walls are known exactly. Points are [row, column], in cells.
import assert from "node:assert/strict";

export function randomFrom(seed) {
  let state = (seed * 7919) % 2147483647 || 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const range = (count) => Array.from({ length: count }, (_, index) => index);
const polar = (radius, turns) => [Math.sin, Math.cos].map((f) => radius * f(2 * Math.PI * turns));
const mean = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

// A shape is a list of cells, and a cell is the corners of a polygon.

export const squares = (rows, columns) =>
  range(rows * columns).map((index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return [0, 1, 3, 2].map((corner) => [row + (corner >> 1), column + (corner & 1)]);
  });

export const hexagons = (rows, columns) =>
  squares(rows, columns).map(([[row, column]]) =>
    range(6).map((corner) => {
      const [down, across] = polar(1 / Math.sqrt(3), (corner + 0.5) / 6);
      return [(row * Math.sqrt(3)) / 2 + down, column + (row % 2) / 2 + across];
    }),
  );

/** Rings of cells round a hub. */
export const rings = (count, spokes = 32) => [
  range(spokes).map((spoke) => polar(4, spoke / spokes)),
  ...squares(count, spokes).map((cell) => cell.map(([out, by]) => polar(4 + out, by / spokes))),
];

/** Squares as an unsteady hand draws them. */
export const freehand = (rows, columns) =>
  squares(rows, columns).map((cell) =>
    cell.map(([y, x]) => [
      y + 0.4 * Math.sin(x * 0.7) + 0.08 * Math.sin(5 * x * y),
      x + 0.4 * Math.cos(y * 0.6) + 0.08 * Math.cos(7 * x + y),
    ]),
  );

function sidesOf(cells) {
  const sides = new Map();
  for (const [cell, corners] of cells.entries())
    for (const [index, from] of corners.entries()) {
      const line = [from, corners[(index + 1) % corners.length]];
      const middle = mean(line);
      const key = middle.map((value) => Math.round(value * 1000 + 0.25)).join();
      if (!sides.has(key)) sides.set(key, { line, middle, cells: [] });
      sides.get(key).cells.push(cell);
    }
  return [...sides.values()];
}

/**
 * A maze without loops: its `walls` as lines, its `route` as the points that it passes, and the
 * wall that its `exit` lacks.
 * `closed` leaves it no doors, and `blocked` no way.
 */
export function carve(cells, seed, { closed = false, blocked = false } = {}) {
  const random = randomFrom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const sides = sidesOf(cells);
  const around = cells.map(() => []);
  for (const side of sides) for (const cell of side.cells) around[cell].push(side);
  const border = sides.filter((side) => side.cells.length === 1);
  const entrance = pick(border);
  const far = (side) => apart(side.middle, entrance.middle);
  const exit = pick([...border].sort((a, b) => far(b) - far(a)).slice(0, border.length / 4));

  const entered = new Map([[entrance.cells[0], null]]);
  for (const trail = [...entrance.cells]; trail.length > 0; ) {
    const ways = around[trail.at(-1)].filter((side) => side.cells.some((c) => !entered.has(c)));
    if (ways.length === 0) trail.pop();
    else {
      const side = pick(ways);
      const next = side.cells.find((cell) => !entered.has(cell));
      entered.set(next, { side, from: trail.at(-1) });
      trail.push(next);
    }
  }
  const passed = [];
  for (let way = entered.get(exit.cells[0]); way; way = entered.get(way.from))
    passed.unshift(way.side);
  const open = new Set([...entered.values()].map((way) => way?.side));
  if (!closed) open.add(entrance).add(exit);
  if (blocked) open.delete(passed[passed.length >> 1]);
  const [start, goal] = [entrance, exit].map((door) =>
    closed ? mean(cells[door.cells[0]]) : door.middle,
  );
  return {
    walls: sides.filter((side) => !open.has(side)).map(({ line }) => line),
    route: [start, ...passed.map(({ middle }) => middle), goal],
    exit: exit.line,
  };
}

/** The same plan with each point moved. */
export const moved = ({ walls, route }, move) => ({
  walls: walls.map((wall) => wall.map(move)),
  route: route.map(move),
});

const sideOf = ([a, b], [y, x]) => (b[0] - a[0]) * (x - a[1]) - (b[1] - a[1]) * (y - a[0]);
const straddles = (line, [a, b]) => sideOf(line, a) * sideOf(line, b) < 0;

export function distanceToLine(point, [a, b]) {
  const [down, across] = [b[0] - a[0], b[1] - a[1]];
  const along = ((point[0] - a[0]) * down + (point[1] - a[1]) * across) / (apart(a, b) ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(point[0] - a[0] - share * down, point[1] - a[1] - share * across);
}

/** Throws unless the route joins the plan's ends, crosses no wall, and goes the inner way. */
export function assertFollows(route, { walls, route: truth, pitch }) {
  const legs = route.slice(1).map((to, index) => [route[index], to]);
  for (const end of [truth[0], truth.at(-1)])
    assert.ok(
      [route[0], route.at(-1)].some((place) => apart(place, end) <= pitch),
      `it runs from ${route[0]} to ${route.at(-1)}, and not to ${end}`,
    );
  for (const leg of legs) {
    const crossed = walls.find((wall) => straddles(wall, leg) && straddles(leg, wall));
    assert.ok(!crossed, `it crosses the wall ${crossed}`);
  }
  for (const point of truth.slice(1, -1))
    assert.ok(
      legs.some((leg) => distanceToLine(point, leg) <= 0.6 * pitch),
      `it does not pass ${point}`,
    );
}
