// The module's interface, over a compiled WebAssembly module.
import { WayoutError } from "./error.js";
import { Machine } from "./machine.js";
import { MazeStore } from "./mazes.js";

/** @import { Input, LoadOptions, Puzzle, Text, Wayout } from "./types.js" */

const MOVES_AT_A_TIME = 16384;

/**
 * @param {WebAssembly.Module} module
 * @param {LoadOptions} [loadOptions]
 * @returns {Omit<Wayout, "solveAsync">}
 */
export function createSolvers(module, { memoryLimit } = {}) {
  const create = () => new Machine(module, memoryLimit);
  const main = create();
  const idle = [main];
  /** @type {MazeStore | undefined} */
  let store;

  /**
   * A listener may call back in while a solve is running, and then gets a machine of its own.
   * @template T
   * @param {Puzzle} puzzle
   * @param {object | undefined} options
   * @param {(machine: Machine) => T} work
   */
  function withMachine(puzzle, options, work) {
    const machine = idle.pop() ?? create();
    try {
      return work(machine.begin(puzzle, options));
    } finally {
      idle.push(machine);
    }
  }

  /**
   * Each walk brings its own ends, so readings that differ in those alone are one maze.
   * @type {(input: Input, options?: object) => Uint8Array}
   */
  function keepMaze(input, options) {
    /** @param {object | undefined} given */
    const keep = (given) =>
      withMachine("maze", given, (machine) => machine.read(input).call("keep")).bytes;
    try {
      return keep(options);
    } catch (error) {
      const choices = error instanceof WayoutError ? (error.choices ?? []) : [];
      const grids = new Set(choices.map(({ options }) => `${options.form} ${options.wall}`));
      if (grids.size !== 1) throw error;
      const { start, goal } = choices[0].options;
      return keep({ ...options, start, goal });
    }
  }

  /**
   * Replays and iterators outlive the call that made them, so each keeps a machine.
   * @type {(puzzle: Puzzle, text: Input, answer: Text, options?: object) => Machine}
   */
  const openApart = (puzzle, text, answer, options) =>
    create().begin(puzzle, options).read(text).open(answer);

  return {
    solve(puzzle, text, options) {
      const { onDeath, onBetter, onProgress } = options ?? {};
      return withMachine(puzzle, options, (machine) =>
        machine
          .set("deaths", onDeath ? true : null)
          .set("better", onBetter ? true : null)
          .read(text)
          .call("solve", [], {
            death: (death) => void onDeath?.(death),
            better: (result) => onBetter?.(result),
            progress: (progress) => onProgress?.(progress),
          }),
      );
    },

    maze(input, options) {
      const bytes = keepMaze(input, options);
      store ??= new MazeStore(create());
      return store.open(bytes);
    },

    check: (puzzle, text, answer, options) =>
      withMachine(puzzle, options, (machine) => machine.read(text).open(answer).call("judge")),

    explain: (puzzle, text, answer, options) =>
      withMachine(puzzle, options, (machine) => machine.read(text).open(answer).call("explain")),

    generate: (puzzle, options) =>
      withMachine(puzzle, options, (machine) => machine.call("generate").text),

    puzzle: (puzzle, options) =>
      withMachine(puzzle, options, (machine) => machine.call("generate")),

    read: (puzzle, text, options) =>
      withMachine(puzzle, options, (machine) => machine.read(text).call("describe")),

    write: (puzzle, board, size) => withMachine(puzzle, size, (machine) => machine.compose(board)),

    svg: (puzzle, text, options) =>
      withMachine(puzzle, options, (machine) => {
        const answer = options?.answer ?? null;
        machine.read(text);
        if (answer !== null) machine.open(answer);
        return machine.illustrate(answer !== null);
      }),

    replay(puzzle, text, answer, options) {
      const machine = openApart(puzzle, text, answer, options);
      return {
        verdict: machine.call("judge"),
        at: (step) => machine.seek(step),
        steps: (first, count) => machine.recite(first, count),
        words: (first, count) => machine.recite(first, count, "narrate"),
      };
    },

    *moves(text, { plan }, options) {
      const machine = openApart("desert", text, plan, options);
      for (let first = 0; ; first += MOVES_AT_A_TIME) {
        const moves = machine.recite(first, MOVES_AT_A_TIME);
        yield* moves;
        if (moves.length < MOVES_AT_A_TIME) return;
      }
    },

    get memoryBytes() {
      return main.memoryBytes + (store?.memoryBytes ?? 0);
    },
  };
}
