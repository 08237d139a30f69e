// Playing the game from a test: by keys, by replays, and through `window.lutin`.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { type BrowserContext, type Frame, type Page, expect } from "@playwright/test";

import "./debug";
import { TICK, runFrames } from "./frames";
import { root } from "./host";

type Game = Frame | Page;

/** The key for each bit of a replay's inputs. */
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "ShiftLeft", "", "", "KeyX"];

export const LEVELS = readdirSync(join(root, "levels"))
  .filter((file) => file.endsWith(".txt"))
  .map((file) => file.slice(0, -".txt".length))
  .sort();

export function cargoGame(...words: string[]): string {
  return execFileSync("cargo", ["game", ...words], { cwd: root, encoding: "utf8" });
}

/** Searches for a way through a shipped level, and returns the replay that it writes to `out`. */
export function solve(level: string, out: string, ...words: string[]): string {
  cargoGame("solve", `levels/${level}.txt`, "--out", out, "--ticks", "20000000", ...words);
  return readFileSync(out, "utf8");
}

const pageOf = (game: Game) => ("page" in game ? game.page() : game);

/** Waits until the stage has its images. */
export async function loaded(game: Game): Promise<void> {
  await expect(game.locator("[data-stage]")).toBeVisible();
  await expect(game.locator(".lutin-loading")).toHaveCount(0);
}

/** Pauses a `&debug` game and lets the hero settle, so that only `step` moves it. */
export async function paused(game: Game): Promise<void> {
  await loaded(game);
  await game.evaluate(() => window.lutin.pause());
  await step(game, 30);
}

export const state = (game: Game) => game.evaluate(() => window.lutin.state());

export async function hero(game: Game): Promise<{ x: number; y: number }> {
  const found = (await state(game)).objects.find(({ kind }) => kind === "hero");
  if (!found) throw new Error("there is no hero");
  return found;
}

export const step = (game: Game, ticks: number) => game.evaluate((ticks) => window.lutin.step(ticks), ticks);

/** How far the hero goes in `ticks`, once whatever speed it had has died down. */
export async function travel(game: Game, ticks = 10): Promise<number> {
  await step(game, 40);
  const before = await hero(game);
  await step(game, ticks);
  return (await hero(game)).x - before.x;
}

/** Stores a record before any page loads, unless one of that name is there. */
export async function saved(context: BrowserContext, name: string, data: unknown, version = 1): Promise<void> {
  await context.addInitScript(
    ([key, text]) => {
      if (location.pathname.startsWith("/html/") && !localStorage.getItem(key)) localStorage.setItem(key, text);
    },
    [`lutin:mosswood:${name}`, JSON.stringify({ version, data })],
  );
}

/** Every stored record of the game, by name. */
export function records(game: Game): Promise<Partial<Record<string, string>>> {
  return game.evaluate(() => {
    const own = Object.entries<string>(localStorage).filter(([key]) => key.startsWith("lutin:mosswood:"));
    return Object.fromEntries(own.map(([key, text]) => [key.slice("lutin:mosswood:".length), text]));
  });
}

/** Gives ordinary runs the seed that the tool's replays have. */
export async function fixSeed(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => (Math.random = () => 0));
}

/** Reads through any story cards that are showing, and returns their titles. Needs `takeOverFrames`. */
export async function readStory(game: Game): Promise<string[]> {
  const [card, titles] = [game.locator("[data-dialog=story]"), [] as string[]];
  while (await card.isVisible()) {
    titles.push(await card.getByRole("heading").innerText());
    await card.getByRole("button").first().click();
  }
  // The loop's first frame after a stop only sets its clock.
  await runFrames(game, 1, 0);
  return titles;
}

/** Plays a replay with real key events, one tick to a frame, and returns the story cards that it met. */
export async function playByKeys(game: Game, replay: string): Promise<string[]> {
  const { keyboard } = pageOf(game);
  const { inputs } = JSON.parse(replay) as { inputs: [ticks: number, held: number][] };
  await loaded(game);
  const titles = await readStory(game);
  let [down, first] = [0, true];
  for (const [ticks, held] of [...inputs, [0, 0]]) {
    for (const [bit, key] of KEYS.entries()) {
      if (((down ^ held) >> bit) & 1) await ((held >> bit) & 1 ? keyboard.down(key) : keyboard.up(key));
    }
    down = held;
    // Half a tick to begin with keeps later frames clear of the boundary between two.
    let left = first ? ticks - (await runFrames(game, 1, TICK / 2)) : ticks;
    first = false;
    while ((left -= await runFrames(game, left)) > 0) {
      const read = await readStory(game);
      expect(read, "the dialog that opened before the replay ended").not.toEqual([]);
      titles.push(...read);
    }
  }
  return [...titles, ...(await readStory(game))];
}

/** Holds right for as long as it takes to reach a result. Needs `takeOverFrames`. */
export async function walkToResult(game: Game, waitTicks = 0): Promise<void> {
  const { keyboard } = pageOf(game);
  await loaded(game);
  await readStory(game);
  await runFrames(game, waitTicks);
  await keyboard.down("ArrowRight");
  await runFrames(game, 1000, 4 * TICK);
  await keyboard.up("ArrowRight");
  await readStory(game);
  await expect(game.locator("[data-dialog=result]")).toBeVisible();
}

/** Makes the page believe that its tab has been hidden, or shown again. */
export function setHidden(game: Game, hidden: boolean): Promise<void> {
  return game.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}
