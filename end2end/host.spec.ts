// The local host must be as strict as itch.io, or the other specs prove nothing.

import { expect, test } from "./support";

test("only an exact file is served", async ({ host, request }) => {
  const status = async (url: string) => (await request.get(url)).status();
  expect(await status(host.url("index.html?v=9"))).toBe(200);
  expect(await status(host.url("index.html", "site"))).toBe(200);
  for (const path of ["", "pkg/", "pkg", "INDEX.html", "options", "../../index.html"]) {
    expect(await status(host.url(path)), path).toBe(403);
  }
});

for (const storage of ["kept", "denied"] as const) {
  test(`a frame is of another origin, with storage ${storage}`, async ({ openInFrame }) => {
    const frame = await openInFrame("levels.json", { storage });
    await expect(frame.evaluate(() => parent.document.title)).rejects.toThrow("SecurityError");
    const found = await frame.evaluate(() => localStorage.length).then(() => "kept", () => "denied");
    expect(found).toBe(storage);
    expect(await frame.evaluate(() => document.hasFocus())).toBe(true);
  });
}

test("errors and failed requests are noticed", async ({ openDirect, problems }) => {
  const page = await openDirect("levels.json");
  await page.evaluate(async () => {
    console.error("logged");
    reportError(new Error("thrown"));
    await fetch("absent.png");
  });
  const patterns = [/console: logged/, /uncaught: thrown/, /absent\.png/, /favicon/];
  for (const pattern of patterns.slice(0, 3)) await expect.poll(() => problems.surprises().join()).toMatch(pattern);
  for (const pattern of patterns) problems.allow(pattern);
});
