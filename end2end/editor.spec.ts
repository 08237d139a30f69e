// The level editor, as a designer and the friend who is sent a level use it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

import { booted, expect, test } from "./support";
import { root } from "./support/host";

const TILE = 16;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const sprites = (page: Page, kind: string) => page.locator(`[data-kind="${kind}"]`);
const codeOf = (text: string) => `lutin1-${deflateSync(text).toString("base64url")}`;

async function ready(page: Page): Promise<void> {
  await expect(page.locator(".lutin-editor [data-chunk]").first()).toBeAttached();
  await expect(page.locator(".lutin-loading")).toHaveCount(0);
}

/** The middle of a cell on the screen. Columns and rows count from 0. */
async function at(page: Page, column: number, row: number): Promise<[number, number]> {
  return page.locator(".lutin-marks").evaluate(
    (marks: SVGSVGElement, [x, y]) => {
      const [view, box] = [marks.viewBox.baseVal, marks.getBoundingClientRect()];
      return [box.x + ((x - view.x) * box.width) / view.width, box.y + ((y - view.y) * box.height) / view.height];
    },
    [(column + 0.5) * TILE, (row + 0.5) * TILE],
  );
}

async function drag(page: Page, from: [number, number], to = from): Promise<void> {
  await page.mouse.move(...(await at(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, ...to)), { steps: 2 });
  await page.mouse.up();
}

/** The level as Ctrl+S downloads it. */
async function file(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.keyboard.press("Control+s");
  return readFileSync(await (await download).path(), "utf8");
}

async function openFile(page: Page, text: string): Promise<void> {
  await button(page, "Open").click();
  await page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await ready(page);
}

async function walkToTheGate(page: Page): Promise<void> {
  await expect(page.locator('[data-hud="lives"]')).toHaveText("3");
  await page.keyboard.down("ArrowRight");
  await expect(page.getByRole("heading", { name: "Level complete" })).toBeVisible({ timeout: 60_000 });
  await page.keyboard.up("ArrowRight");
}

test("a level is drawn, proved, finished, and played from its code in a fresh profile", async ({
  openDirect,
  browser,
  host,
  problems,
}) => {
  const page = await openDirect("index.html");
  await page.getByRole("link", { name: "Editor" }).click();
  await ready(page);
  await button(page, "coin").click();
  await drag(page, [4, 12], [7, 12]);
  await expect(sprites(page, "coin")).toHaveCount(4);
  await button(page, "gate").click();
  await drag(page, [12, 12]);
  await button(page, "ledge").click();
  await drag(page, [4, 9], [8, 9]);

  await button(page, "Can it be finished?").click();
  await expect(page.locator(".lutin-verdict")).toContainText("Yes", { timeout: 60_000 });
  await expect(page.locator('[data-mark="route"]')).toHaveAttribute("d", /^M.*L/);
  await page.keyboard.press("p");
  await walkToTheGate(page);
  await page.getByRole("dialog").getByRole("button", { name: "Edit" }).click();

  await button(page, "Share").click();
  const code = await page.getByLabel("Code", { exact: true }).inputValue();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(host.url(`editor.html#${code}`));
  await button(page, "Copy the code").click();
  await page.keyboard.press("Escape");
  await button(page, "Open").click();
  await page.getByLabel("A code or a link").press("ControlOrMeta+v");
  await expect(page.getByLabel("A code or a link")).toHaveValue(code);
  await page.close();

  const profile = await browser.newContext();
  problems.watch(profile);
  const friend = await profile.newPage();
  await friend.goto(host.url("levels.html"));
  await friend.getByRole("link", { name: "Open a code or a file" }).click();
  await friend.getByLabel("A code or a link").fill(code.replace(/.{20}/g, "$& \n"));
  await button(friend, "Play the code").click();
  await expect(friend.locator(".lutin-playtest")).toBeVisible();
  await expect(sprites(friend, "coin")).toHaveCount(4);
  await walkToTheGate(friend);
  await profile.close();
});

test("a link plays its level, whose text stays text and fetches nothing", async ({ page, openDirect }) => {
  const markup = "<img src=stranger.png>";
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const header = `+++\ntitle = "${markup}"\n[legend]\n1 = { kind = "sign", text = "${markup}" }\n+++\n`;
  await openDirect(`editor.html#${codeOf(`${header}.........\n.........\n.@1....G.\n#########\n`)}`);
  await expect(page.locator(".speech")).toHaveText(markup);
  await expect(page.locator(".speech")).toBeInViewport({ ratio: 1 });
  await walkToTheGate(page);

  await openDirect(`editor.html#${codeOf('+++\nmap = "stranger.tmx"\n+++\n@G\n##\n')}`);
  await expect(page.getByRole("dialog")).toContainText("`map` cannot be used here");
  expect(requests.filter((url) => url.includes("stranger"))).toEqual([]);
});

test("a damaged or oversized code is refused", async ({ openDirect }) => {
  const page = await openDirect(`editor.html#${codeOf("@G\n##\n").slice(0, -3)}`);
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await page.keyboard.press("Escape");
  await button(page, "Open").click();
  await page.getByLabel("A code or a link").fill(codeOf(".".repeat(3_000_000)));
  await button(page, "Play the code").click();
  await expect(page.getByRole("alert")).toContainText("at most 2 MB");
});

test("each tool edits the file, and undo gives it back byte for byte", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  const head = "\ufeff+++\r\n# Mine\r\ntitle = 'Été'\r\n+++\r\n";
  const rows = (...lines: string[]) => head + lines.join("\r\n");
  const before = rows("........", "........", "@......G", "########");
  await openFile(page, before);
  await page.keyboard.press("r");
  await drag(page, [1, 0], [2, 1]);
  await page.keyboard.press("e");
  await drag(page, [2, 0]);
  await button(page, "stone").click();
  await page.keyboard.press("f");
  await drag(page, [1, 1]);
  await page.keyboard.press("s");
  await drag(page, [1, 0], [2, 1]);
  await drag(page, [1, 1], [2, 1]);
  await page.keyboard.press("Control+c");
  await page.mouse.move(...(await at(page, 5, 0)));
  await page.keyboard.press("Control+v");
  await page.keyboard.press("i");
  await drag(page, [0, 2]);
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  const after = rows("..X..X..", "..XX.XX.", ".@.....G", "########");
  expect(await file(page)).toBe(after);

  for (let step = 0; step < 6; step++) await page.keyboard.press("Control+z");
  expect(await file(page)).toBe(before);
  await expect(button(page, "Undo")).toBeDisabled();
  for (let step = 0; step < 6; step++) await page.keyboard.press("Control+Shift+Z");
  expect(await file(page)).toBe(after);
});

test("settings, size and properties reach the file, and the draft survives a reload", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  await openFile(page, "@..G\n####\n");
  await button(page, "sign").click();
  await drag(page, [1, 0]);
  await page.getByLabel("text", { exact: true }).fill('Say "hi"');
  await button(page, "Level").click();
  await page.getByLabel("Title").fill("Mine");
  await page.getByLabel("Setting").selectOption("cave");
  await page.getByLabel("Time").fill("90");
  await page.getByLabel("Rows").fill("3");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await booted(page);
  await ready(page);
  const legend = '[legend]\n1 = { kind = "sign", text = "Say \\"hi\\"" }\n';
  expect(await file(page)).toBe(`+++\ntitle = "Mine"\nsetting = "cave"\ntime = 90\n${legend}+++\n....\n@1.G\n####\n`);

  await page.getByRole("link", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Levels" }).click();
  await expect(page.getByRole("heading", { name: "My levels" })).toBeVisible();
  await page.getByRole("link", { name: "Mine" }).click();
  await walkToTheGate(page);
  await page.getByRole("dialog").getByRole("button", { name: "Edit" }).click();
  await button(page, "Open").click();
  await button(page, "Delete").click();
  await page.locator('[data-dialog="delete"]').getByRole("button", { name: "Delete" }).click();
  await expect(page.locator('[data-dialog="open"]')).not.toContainText("Mine");
});

test("words typed after placing a sign are its text, and are kept without leaving the field", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  await openFile(page, "@..G\n####\n");
  await button(page, "sign").click();
  await drag(page, [1, 0]);
  await expect(page.getByLabel("text", { exact: true })).toBeFocused();
  await page.keyboard.type("press");
  expect(await file(page)).toContain('text = "press"');
  await page.keyboard.type(" up");
  await page.reload();
  await booted(page);
  await ready(page);
  expect(await file(page)).toContain('text = "press up"');
});

test("sharing says when the level cannot be played", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  await openFile(page, "...G\n####\n");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot be played yet");
});

test("two tabs that edit one draft both keep their work", async ({ openDirect, context }) => {
  const page = await openDirect("editor.html");
  await openFile(page, "@..G\n####\n");
  const other = await context.newPage();
  await other.goto(page.url());
  await ready(other);
  for (const [tab, title] of [[page, "First"], [other, "Second"]] as const) {
    await button(tab, "Level").click();
    await tab.getByLabel("Title").fill(title);
    await tab.keyboard.press("Escape");
    await button(tab, "Open").click();
  }
  await expect(other.locator(".lutin-draft > p")).toHaveText(["Second", "First"]);
});

test("importing saved data keeps a draft that has changed since", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  await openFile(page, "@..G\n####\n");
  await openDirect("options.html");
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const backup = await (await download).path();

  await openDirect("editor.html");
  await button(page, "Level").click();
  await button(page, "Edit as text").click();
  await page.getByLabel("The level’s file").fill('+++\ntitle = "Later"\n+++\n@.G\n###\n');
  await button(page, "Apply").click();
  await expect(page.getByRole("heading", { name: "Later" })).toBeVisible();
  await openDirect("options.html");
  await page.locator("input[type=file]").setInputFiles(backup);
  await expect(page.getByText("The saved data was imported.")).toBeVisible();
  await openDirect("editor.html?open");
  await expect(page.locator(".lutin-draft > p")).toHaveText(["Later", "Untitled"]);
});

test("the editor and its dialogs pass an accessibility check", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  await ready(page);
  await button(page, "lift").click();
  await drag(page, [7, 5]);
  const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
  expect(await violations()).toEqual([]);
  for (const name of ["Open", "Level", "Share", "Shortcuts"]) {
    await button(page, name).click();
    expect(await violations(), name).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test("a shipped level opens as a copy that is the same file", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  await button(page, "Open").click();
  await page.getByRole("button", { name: /^1-2 / }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await file(page)).toBe(readFileSync(join(root, "levels/1-2.txt"), "utf8"));
});

test("a problem is marked at its place, and a hopeless search can be stopped", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  await openFile(page, `${"....#...\n".repeat(9)}@.§.#.G.\n########\n`.replace(/^.*/, "########"));
  await expect(page.locator('[data-mark="problems"]')).toHaveAttribute("d", /^M32 144h16/);
  await page.keyboard.press("p");
  await page.getByRole("dialog").getByRole("button", { name: "Column 3, row 10: unknown character `§`" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("Delete");
  await expect(page.locator(".lutin-problems")).toHaveCount(0);

  await page.keyboard.press("c");
  await expect(page.locator('[data-mark="furthest"]')).toHaveAttribute("d", /^M48 144h16/);
  await page.keyboard.press("c");
  await expect(page.locator(".lutin-verdict")).toContainText("No way found");
});

test("the far end of 10,000 columns is edited and played with few elements", async ({ openDirect }) => {
  const page = await openDirect("editor.html");
  const row = (start: string, rest: string) => `${start.padEnd(10_000, rest)}\n`;
  await openFile(page, row("", ".").repeat(12) + row("@G", ".") + row("", "#").repeat(2));
  await page.keyboard.press("End");
  await expect(page.locator('[data-chunk="1249,1"]')).toBeAttached();
  await button(page, "coin").click();
  await drag(page, [9990, 8], [9994, 8]);
  await expect(sprites(page, "coin")).toHaveCount(5);
  expect(await page.locator("[data-stage] *").count()).toBeLessThan(400);
  await page.keyboard.press("Shift+P");
  await expect(page.locator('.lutin-playtest [data-chunk="1249,1"]')).toBeAttached();
  await page.keyboard.press("p");
  await expect(page.locator('.lutin-editor [data-chunk="1249,1"]')).toBeAttached();
});

test("in development Save asks before replacing a file, and keeps the page", async ({ page, host, openDirect, problems }) => {
  problems.expect(/412/);
  // Read beforehand, since each save asks for it again and the test may end meanwhile.
  const catalog = (await (await page.request.get(host.url("levels.json"))).json()) as object;
  await page.route("**/levels.json", (route) => route.fulfill({ json: { ...catalog, development: true } }));
  const sent: (string | undefined)[] = [];
  await page.route("**/dev/levels/1-1", async (route) => {
    sent.push(route.request().headers()["if-match"]);
    const conflict = sent.length === 1;
    await route.fulfill({ status: conflict ? 412 : 200, body: conflict ? "It has changed." : "Saved." });
  });
  const mayReload = () => page.evaluate(() => dispatchEvent(new Event("lutin:reload", { cancelable: true })));
  await openDirect("editor.html?level=1-1");
  await ready(page);
  expect(await mayReload()).toBe(true);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("It has changed.");
  await button(page, "Replace it").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  expect(sent).toEqual([expect.stringMatching(/^[0-9a-f]{16}$/), "*"]);
  expect(await mayReload()).toBe(false);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("one finger paints, and two zoom without painting", async ({ openDirect, context }) => {
    const page = await openDirect("editor.html");
    await ready(page);
    await button(page, "coin").tap();
    await page.touchscreen.tap(...(await at(page, 4, 10)));
    await expect(sprites(page, "coin")).toHaveCount(1);

    const width = () => page.locator(".lutin-marks").evaluate((marks: SVGSVGElement) => marks.viewBox.baseVal.width);
    const [before, [x, y], screen] = [await width(), await at(page, 4, 8), await context.newCDPSession(page)];
    const fingers = (gap: number) => [{ x: x - gap, y, id: 0 }, { x: x + gap, y, id: 1 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(width).toBeLessThan(0.6 * before);
    await expect(sprites(page, "coin")).toHaveCount(1);
    await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  });
});
