// A strict TypeScript user of the installed package.
import { type Death, load, WayoutError } from "wayout";

const wayout = await load();
const deaths: Death[] = [];
const desert = wayout.solve("desert", "S.......E", { onDeath: (death) => deaths.push(death) });
const moves: bigint | null = desert.steps;
const maze = wayout.solve("maze", "#####\n#S.E#\n#####", { start: [2, 2] });
const arrows: string = maze.status === "solved" ? maze.answer : "";
const steps: number = wayout.solve("lock", "10\n00\n\n01\n00", { effort: "deep" }).steps;

const grid = wayout.maze({ rows: 1, columns: 2, cells: new Uint8Array(2) }, { wall: "1" });
const distances: Int32Array = grid.distances(grid.route([1, 1], [[1, 2]])?.path[0] ?? [1, 1]);
wayout.solve("maze", wayout.read("maze", [Array.from(distances)], { wall: "2" }));
grid.free();

try {
  wayout.solve("lock", "");
  // @ts-expect-error There is no such puzzle.
  wayout.solve("sudoku", "");
  // @ts-expect-error There is no such effort.
  wayout.solve("lock", "", { effort: "hard" });
} catch (error) {
  if (error instanceof WayoutError) console.log(`${moves} ${arrows} ${steps} ${error.code}`);
}
