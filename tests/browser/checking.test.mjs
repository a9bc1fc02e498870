// Check, with the whole output of another program.
import assert from "node:assert/strict";
import { Journey } from "../desert/referee.mjs";
import { wayout } from "../support/product.mjs";
import { CALM, visits } from "./visitor.mjs";

const visit = visits();
const MAP = "S.....E\n.......\n.......\n";
const WIN = "R-1 L+3 R+1 R+0 R+0 R+0 R+0 R+0";
const DEATHS = ["R+0 R+0 D+0 D+0 L+0", "D+0 D+0 R+0 R+0 R+0", "D-4", "R-4"];

const outputOf = (deaths) =>
  [...deaths, WIN]
    .map(
      (moves, index) => `Tentativa nº ${index + 1}\n${moves}\n${new Journey(MAP).walk(moves).map}`,
    )
    .join("\n");

async function check(user, output) {
  await user.paste(MAP);
  await user.sees("#count", "8 moves");
  await user.check(output);
}

visit("the log and the graves are those of the checked output", CALM, async (user) => {
  await check(user, outputOf([]));
  await user.sees("#badge", "checked answer: valid");
  await user.sees("#log-size", "");
  const graveless = await user.picture();
  await user.check(outputOf(DEATHS));
  await user.sees("#details", /4 deaths/);
  await user.sees("#log-size", "4");
  assert.notEqual(await user.picture(), graveless);
  assert.equal(String(await user.download("#save-log")), outputOf(DEATHS));
  await user.click("#deaths-1");
  await user.sees("#count", "Death 2");
  await user.sees("#final-map", new Journey(MAP).walk(DEATHS[1]).map.trimEnd());
  await user.sees("#log-size", "4");
  await user.click("#to-answer");
  await user.sees("#badge", "checked answer: valid");
  await user.click("#to-answer");
  await user.sees("#log-size", "1");
});

visit("a fault inside a death shows that death", CALM, async (user) => {
  await check(user, outputOf(DEATHS).replace(DEATHS[1], "D+0 D+0 D+0 R+0 R+0"));
  await user.sees(
    "#headline",
    /2 moves\s+faulty attempt: not valid\s+Line 8.*In attempt 2, move 3/,
  );
  await user.sees("#steps .culprit", "D+0");
  await user.sees("#counter", "2 / 2");
  await user.sees("#log-size", "1");
});

visit("a long check shows its progress", CALM, async (user) => {
  await user.example("Six and a half million");
  await user.sees("#counter", /\/ 6,5/);
  await user.page.evaluate(() => {
    const headline = document.getElementById("headline");
    const note = () => {
      const isShown = document.getElementById("progress").checkVisibility();
      if (isShown && /Checking….*Walking/s.test(headline.textContent)) window.sawProgress = true;
    };
    new MutationObserver(note).observe(headline, { subtree: true, childList: true });
  });
  const { plan } = wayout.solve("desert", await user.text("#fields textarea"), { effort: "quick" });
  await user.check(`A plan\n${plan}`);
  await user.sees("#badge", "checked answer: valid");
  assert.ok(await user.page.evaluate(() => window.sawProgress));
});
