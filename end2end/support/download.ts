// What a player fetches before a level can be played.

import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";

export interface Download {
  /** The paths fetched, from the game's folder. */
  files: string[];
  /** Kilobytes of wasm and JavaScript, and of everything, each file gzipped. */
  code: number;
  all: number;
}

/** Opens a level's `address` and counts what comes before play begins. Sounds, which follow, are left out. */
export async function downloadOf(page: Page, address: string): Promise<Download> {
  // With no frames, play never begins.
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  const folder = new URL(".", address).href;
  const arrivals: Promise<{ path: string; bytes: number }>[] = [];
  page.on("response", (response) => {
    const path = response.url().slice(folder.length);
    arrivals.push(response.body().then((body) => ({ path, bytes: gzipSync(body, { level: 9 }).length })));
  });
  await page.goto(address, { waitUntil: "networkidle" });
  await page.locator("[data-stage]").waitFor();
  await page.locator(".lutin-loading").waitFor({ state: "detached" });

  const files = await Promise.all(arrivals);
  const kilobytes = (files: { bytes: number }[]) => Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
  const code = files.filter(({ path }) => /\.(wasm|js)$/.test(path));
  return { files: files.map(({ path }) => path), code: kilobytes(code), all: kilobytes(files) };
}
