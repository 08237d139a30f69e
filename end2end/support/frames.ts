// Animation frames that come only when a test asks, at whatever refresh rate it likes.

import type { BrowserContext, Frame, Page } from "@playwright/test";

declare global {
  interface Window {
    /** Runs one frame, `milliseconds` after the last, and lets the page settle. */
    nextFrame(milliseconds: number): Promise<void>;
    /** How many callbacks wait for the next frame. */
    framesRequested(): number;
  }
}

export const TICK = 1000 / 60;

export async function takeOverFrames(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    let waiting = new Map<number, FrameRequestCallback>();
    let [requests, now] = [0, 0];
    window.requestAnimationFrame = (callback) => {
      waiting.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => void waiting.delete(request);
    window.framesRequested = () => waiting.size;
    const { port1, port2 } = new MessageChannel();
    window.nextFrame = (milliseconds) => {
      const due = waiting;
      waiting = new Map();
      now += milliseconds;
      for (const callback of due.values()) callback(now);
      return new Promise((resolve) => {
        port1.onmessage = () => resolve();
        port2.postMessage(null);
      });
    };
  });
}

/** Runs up to `count` frames, stopping if a dialog opens, and returns how many it ran. */
export function runFrames(game: Frame | Page, count: number, milliseconds = TICK): Promise<number> {
  return game.evaluate(
    async ([count, milliseconds]) => {
      let done = 0;
      for (; done < count && !document.querySelector("dialog[open]"); done++) await window.nextFrame(milliseconds);
      return done;
    },
    [count, milliseconds],
  );
}
