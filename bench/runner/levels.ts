// Each level of the exported Mosswood, played to its end by its proof on a throttled processor.

import type { Browser } from "../../end2end/support/chromium";
import { cueProof, mostLayers, provenLevels, traceFrames } from "../../end2end/support/costs";
import { downloadOf } from "../../end2end/support/download";
import type { Host } from "../../end2end/support/host";
import { percentile, printTable } from "./figures";

const THROTTLE = 4;
const BUDGET_MILLISECONDS = 1000 / 60;
const WINDOW = { width: 800, height: 480 };

export async function levels(browser: Browser, host: Host): Promise<void> {
  const rows = [];
  for (const level of provenLevels()) {
    const page = await browser.newPage({ viewport: WINDOW });
    await page.goto(host.url(`play.html?level=${level}&debug`));
    await cueProof(page, level);
    // A key is the gesture that lets sound start.
    await page.keyboard.press("KeyQ");
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
    const frames = await traceFrames(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await page.reload();
    await cueProof(page, level);
    const layers = await mostLayers(page, level);
    await page.close();

    const work = frames.map((frame) => frame.work);
    const within = work.filter((milliseconds) => milliseconds <= BUDGET_MILLISECONDS).length / work.length;
    rows.push([
      level,
      frames.length,
      ...[0.5, 0.99, 1].map((share) => percentile(work, share).toFixed(1)),
      `${(100 * within).toFixed(1)}%`,
      layers,
      frames.filter((frame) => frame.layouts > 0 && !frame.mounted).length,
    ]);
  }
  const heads = ["Frames", "Median, ms", "99th percentile", "Worst", "Within 16.7 ms", "Layers", "Other layouts"];
  printTable([`Level, throttled ${THROTTLE}x`, ...heads], rows);

  const page = await browser.newPage({ viewport: WINDOW });
  const { code, all } = await downloadOf(page, host.url("play.html?level=1-1"));
  await page.close();
  console.log(`Download before 1-1, gzipped: ${code} KB of wasm and JavaScript, ${all} KB in all.\n`);
}
