// Replays in the browser: the same run as natively, and the best runs of the scoreboard.

import { readFileSync } from "node:fs";

import { expect, test } from "./support";
import { TICK, runFrames, takeOverFrames } from "./support/frames";
import { LEVELS, cargoGame, loaded, readStory, solve, state, walkToResult } from "./support/game";
import { FIELD, STROLL, serveLevels } from "./support/levels";

test.beforeEach(({ context }) => takeOverFrames(context));

for (const level of LEVELS) {
  test(`${level} ends with the native hash at 30, 60, 144 and 165 Hz`, async ({ openDirect }, info) => {
    const replay = solve(level, info.outputPath("way.replay"));
    const [, ticks, hash] = /ticks: (\d+)\s+hash: (\w+)/.exec(cargoGame("replay", info.outputPath("way.replay")))!;
    const page = await openDirect(`play.html?level=${level}&debug`);
    await loaded(page);
    for (const rate of [30, 60, 144, 165]) {
      // All in one task: the result's dialog, which would hold the next run, never gets to open.
      const ending = await page.evaluate(
        ([replay, rate, frames]) => {
          window.lutin.watch(replay);
          for (let frame = 0; frame < frames; frame++) void window.nextFrame(1000 / rate);
          const { tick, hash, outcome } = window.lutin.state();
          window.lutin.watch(replay);
          return { tick, hash, outcome };
        },
        [replay, rate, Math.ceil((Number(ticks) / 60) * rate) + 2] as const,
      );
      expect(ending, `at ${rate} Hz`).toEqual({ tick: Number(ticks), hash, outcome: "won" });
    }
  });
}

test("the same keys give the same state at each tick at any refresh rate", async ({ context, openDirect }) => {
  await serveLevels(context, { field: FIELD });
  const hashes = new Map<number, string>();
  for (const rate of [165, 144, 60, 30]) {
    const page = await openDirect("play.html?level=field&debug");
    await loaded(page);
    await page.keyboard.down("ArrowRight");
    const states = await page.evaluate(async (rate) => {
      const states = [];
      for (let frame = 0; frame <= 2 * rate; frame++) {
        await window.nextFrame(1000 / rate);
        states.push(window.lutin.state());
      }
      return states;
    }, rate);
    await page.keyboard.up("ArrowRight");
    expect(states[2 * rate].tick - 120).toBeLessThanOrEqual(1);
    expect(states[2 * rate].tick).toBeGreaterThanOrEqual(120);
    // The hash covers the camera, so that settles alike too.
    for (const { tick, hash } of states) expect(hashes.set(tick, hashes.get(tick) ?? hash).get(tick)).toBe(hash);
  }
});

test("a stall of 30 s is not made up for", async ({ context, openDirect }) => {
  await serveLevels(context, { field: FIELD });
  const page = await openDirect("play.html?level=field&debug");
  await loaded(page);
  await runFrames(page, 2, 30_000);
  expect((await state(page)).tick).toBe(5);
});

test("a level's best run can be watched, downloaded, opened again and raced", async ({ context, openDirect }) => {
  await serveLevels(context, { a: STROLL, b: FIELD });
  const page = await openDirect("play.html?level=a");
  await walkToResult(page);
  const score = await page.locator("[data-hud=score]").innerText();
  // A slower run does not take its place.
  await page.getByRole("button", { name: "Play again" }).click();
  await walkToResult(page, 200);
  await page.getByRole("link", { name: "Scoreboard" }).click();

  const watchToEnd = async () => {
    await loaded(page);
    await runFrames(page, 200, 4 * TICK);
    await expect(page.getByRole("dialog", { name: "End of the replay" })).toContainText(score);
    await page.goBack();
  };
  await page.getByRole("link", { name: "Watch the best run" }).click();
  await watchToEnd();

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download" }).click()]);
  expect(download.suggestedFilename()).toBe("mosswood-a.replay");
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await watchToEnd();
  await expect(page.locator("tbody tr")).toHaveCount(2);

  await page.getByRole("link", { name: "Race its ghost" }).click();
  await loaded(page);
  await readStory(page);
  await runFrames(page, 50);
  const [ghost, hero] = await Promise.all(["ghost", "hero"].map((kind) => page.locator(`[data-kind=${kind}]`).boundingBox()));
  expect(ghost!.x - hero!.x).toBeGreaterThan(100);
});

test("a replay that does not fit is explained, not played", async ({ openDirect }, info) => {
  solve("1-1", info.outputPath("way.replay"));
  const text = readFileSync(info.outputPath("way.replay"), "utf8");
  const changed = (change: object) => JSON.stringify({ ...(JSON.parse(text) as object), ...change });
  for (const [file, explanation] of [
    [changed({ level: "1-2" }), "made for another level"],
    [changed({ rules_version: 99 }), "made with other rules"],
    [changed({ final_hash: "0" }), "made with other rules"],
    [changed({ game: "<i>other</i>" }), "belongs to another game, “<i>other</i>”"],
    [changed({ inputs: [[900_000, 0]] }), "longer than 4 hours"],
    [text.slice(0, -40), "damaged"],
  ]) {
    const page = await openDirect("scoreboard.html");
    await page.locator("input[type=file]").setInputFiles({ name: "run.replay", mimeType: "text/plain", buffer: Buffer.from(file) });
    await expect(page.getByText(explanation)).toBeVisible();
    await expect(page.locator("[data-stage]")).toHaveCount(0);
  }
});
