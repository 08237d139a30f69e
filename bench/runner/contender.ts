// One page of dist/bench, in a process of its own, that runs only during its turns.

import type { Browser, CDPSession, Page } from "../../end2end/support/chromium";
import { Problems } from "../../end2end/support/problems";

declare const gate: { run(milliseconds: number): Promise<number[]> };

export interface Size {
  width: number;
  height: number;
}

export interface Turn {
  /** Milliseconds of the main thread's processor time for each frame. */
  work: number;
  /** Milliseconds from each frame to the next. */
  gaps: number[];
}

export class Contender {
  private constructor(
    readonly page: Page,
    private readonly session: CDPSession,
    private readonly problems: Problems,
  ) {}

  static async open(browser: Browser, url: string, viewport: Size): Promise<Contender> {
    const context = await browser.newContext({ viewport });
    const problems = new Problems();
    problems.watch(context);
    await context.addInitScript({ path: `${import.meta.dirname}/gate.js` });
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    // Time by the clock would count the waits for a software GPU.
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.goto(url);
    await page.waitForFunction(() => "hasBegun" in window || document.querySelector("[data-kind]") !== null);
    return new Contender(page, session, problems);
  }

  /** Runs for a moment to get into its stride, and then for `milliseconds` that count. */
  async takeTurn(milliseconds: number): Promise<Turn> {
    // The processor time is read while the page stands still, so it covers whole frames.
    await this.page.evaluate(() => gate.run(150));
    const before = await this.busy();
    const times = await this.page.evaluate((span) => gate.run(span), milliseconds);
    const work = ((await this.busy()) - before) / times.length;
    // The first frame follows a rest, so it has no earlier one to wait for.
    return { work, gaps: times.slice(2).map((time, index) => time - times[index + 1]) };
  }

  private async busy(): Promise<number> {
    const { metrics } = await this.session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  }

  /** Throws if anything went wrong in the page. */
  async close(): Promise<void> {
    await this.page.context().close();
    const problems = this.problems.surprises();
    if (problems.length) throw new Error(`${this.page.url()}: ${problems.join("; ")}`);
  }
}
