// What a built tree gives for each of the calls. Run as a script, it records that:
//
//   node tests/released/outcomes.mjs CHECKOUT_OF_6e589a4 > tests/released/outcomes.jsonl
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CALLS } from "./calls.mjs";

/** JSON that tells BigInts and typed arrays from other values. */
function plain(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (ArrayBuffer.isView(value)) return `${value.constructor.name} ${value.join(" ")}`;
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== "object" || value === null) return value ?? null;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, plain(item)]));
}

/** A function from the name of a call to its outcome. */
export async function outcomesOf(tree) {
  const { load } = await import(pathToFileURL(resolve(tree, "dist/wayout.mjs")));
  const wayout = await load();
  function run(args, input) {
    const command = resolve(tree, "build/wayout");
    const { status, stdout } = spawnSync(command, [...args, "--json"], { input, encoding: "utf8" });
    return {
      exit: status,
      events: stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    };
  }
  return (name) => plain(CALLS[name]({ wayout, run }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const outcome = await outcomesOf(process.argv[2]);
  for (const name of Object.keys(CALLS)) console.log(JSON.stringify([name, outcome(name)]));
}
