// Web Audio, observed by listening in on the calls that the game makes.

import { join } from "node:path";

import type { Page } from "@playwright/test";

import { expect, test } from "./support";
import { loaded, setHidden } from "./support/game";
import { root } from "./support/host";
import { FIELD, serveLevels } from "./support/levels";

interface Heard {
  context?: AudioContext;
  /** The music's, then the effects'. */
  gains: GainNode[];
  started: { seconds: number; loop: boolean }[];
}

declare global {
  interface Window {
    heard: Heard;
  }
}

const PLAY = "play.html?level=field&debug";

test.beforeEach(async ({ context }) => {
  await serveLevels(context, { field: FIELD });
  await context.addInitScript(() => {
    window.heard = { gains: [], started: [] };
    window.AudioContext = class extends AudioContext {
      override createGain() {
        const gain = super.createGain();
        window.heard.context = this;
        window.heard.gains.push(gain);
        return gain;
      }

      override createBufferSource() {
        const source = super.createBufferSource();
        const start = source.start.bind(source);
        source.start = () => {
          window.heard.started.push({ seconds: source.buffer!.duration, loop: source.loop });
          start();
        };
        return source;
      }
    };
  });
});

const started = (page: Page, loop: boolean) =>
  page.evaluate((loop) => window.heard.started.filter((sound) => sound.loop === loop).map(({ seconds }) => seconds), loop);
const running = (page: Page) => page.evaluate(() => window.heard.context?.state === "running");

async function jumpUntilHeard(page: Page): Promise<number[]> {
  await expect.poll(() => page.keyboard.press("Space").then(() => started(page, false))).not.toEqual([]);
  return started(page, false);
}

test("sound waits for a key, loops its tune, and stops when paused or hidden", async ({ page, openDirect }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await openDirect(PLAY);
  await loaded(page);
  expect(requests.filter((url) => /sound\/|music\//.test(url))).toEqual([]);
  expect(await page.evaluate(() => window.heard.context)).toBeUndefined();

  await jumpUntilHeard(page);
  await expect.poll(() => started(page, true)).toHaveLength(1);
  await expect.poll(() => running(page)).toBe(true);
  await page.keyboard.press("Escape");
  await expect.poll(() => running(page)).toBe(false);
  await page.keyboard.press("Escape");
  await expect.poll(() => running(page)).toBe(true);
  expect(await started(page, true)).toHaveLength(1);

  await openDirect("index.html");
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => running(page)).toBe(true);
  await setHidden(page, true);
  await expect.poll(() => running(page)).toBe(false);
});

test("music and effects each have a volume", async ({ openDirect }) => {
  const page = await openDirect("options.html");
  await page.getByRole("heading", { name: "Options" }).click();
  await page.getByLabel("Music").fill("5");
  await page.getByLabel("Effects").fill("10");
  await expect.poll(() => page.evaluate(() => window.heard.gains.slice(0, 2).map(({ gain }) => gain.value))).toEqual([0.25, 1]);
});

for (const format of ["wav", "mp3", "ogg"]) {
  test(`${format} files play`, async ({ context, openDirect }) => {
    await context.route("**/sound/*", (route) => route.fulfill({ path: join(root, `end2end/fixtures/audio/tone.${format}`) }));
    const page = await openDirect(PLAY);
    await loaded(page);
    expect((await jumpUntilHeard(page))[0]).toBeCloseTo(0.2, 1);
  });
}

test("a file that cannot be decoded is named, and play goes on", async ({ context, openDirect }) => {
  await context.route("**/music/forest.ogg", (route) => route.fulfill({ body: "not music" }));
  const page = await openDirect(PLAY);
  await loaded(page);
  await page.keyboard.press("Space");
  await expect(page.getByText("music/forest.ogg could not be played.")).toBeVisible();
  await jumpUntilHeard(page);
});
