// Mosswood's own levels, played with real key events in a frame like itch.io's.

import { booted, expect, test } from "./support";
import { takeOverFrames } from "./support/frames";
import { LEVELS, cargoGame, fixSeed, playByKeys, solve } from "./support/game";

test.beforeEach(async ({ context }) => {
  await takeOverFrames(context);
  await fixSeed(context);
});

const scoreOf = (replay: string) => /score: (\d+)/.exec(cargoGame("replay", replay))![1];

test("1-1 is finished, and its score is on the scoreboard after a reload", async ({ page, openInFrame }, info) => {
  const replay = solve("1-1", info.outputPath("1-1.replay"));
  const game = await openInFrame("index.html");
  await game.getByRole("link", { name: "Play" }).click();
  expect(await playByKeys(game, replay)).toEqual(["The Heartseed is gone"]);

  await expect(game.getByRole("dialog", { name: "Level complete" })).toBeVisible();
  await expect(game.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("Ada of the Ferns");
  await game.getByRole("link", { name: "Scoreboard" }).click();
  await expect(game.getByRole("heading", { name: "Scoreboard" })).toBeVisible();
  await game.goto(game.url());
  await booted(game);
  const score = scoreOf(info.outputPath("1-1.replay"));
  await expect(game.getByRole("cell")).toHaveText(["1", "Ada of the Ferns", score, /^\d\d:\d\d$/]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the whole campaign is played from the menu to the ending", async ({ openInFrame }, info) => {
  test.setTimeout(900_000);
  const game = await openInFrame("index.html");
  const [story, files] = [[] as string[], LEVELS.map((level) => info.outputPath(`${level}.replay`))];
  for (const [index, level] of LEVELS.entries()) {
    const replay = solve(level, files[index], ...files.slice(0, index).slice(-1).flatMap((last) => ["--after", last]));
    await game.getByRole("link", { name: /^(Play|Next level)$/ }).click();
    await expect(game.getByRole("heading", { level: 1 })).toContainText(level);
    story.push(...(await playByKeys(game, replay)));
    await expect(game.locator("[data-hud=score]")).toHaveText(scoreOf(files[index]));
  }
  expect(story).toEqual(["The Heartseed is gone", "The Warden stirs", "Green again"]);

  await game.getByRole("dialog", { name: "You win!" }).getByRole("link", { name: "Scoreboard" }).click();
  await expect(game.getByRole("button", { name: "Campaign" })).toHaveAttribute("aria-pressed", "true");
  await expect(game.locator("tr[aria-current]")).toContainText(scoreOf(files[LEVELS.length - 1]));
  await game.getByRole("link", { name: "Menu" }).click();
  await game.getByRole("link", { name: "Levels" }).click();
  await expect(game.locator("a[data-level][href]")).toHaveCount(LEVELS.length);
});
