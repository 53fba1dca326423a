import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/support/browsers.js";
import { Player } from "../../tests/support/player.js";
import { serve } from "../../tests/support/server.js";

const PHONE = { width: 375, height: 720 };
const [host, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions)]);

async function screen(fragment, options, act = () => {}) {
  const nim = new Player(await browser.newPage({ reducedMotion: "reduce", ...options }), host.url);
  await nim.open(fragment);
  await act(nim);
  return nim.page;
}

async function picture(path, html, width, height) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0">${html}`);
  await page.screenshot({ path, omitBackground: true });
}

// A home screen cuts its own shape, so these have square corners.
const icon = readFileSync("assets/icon.svg", "utf8").replace('rx="14"', "");
for (const side of [192, 512]) await picture(`assets/icon-${side}.png`, icon, side, side);

const preview = await screen("binary=on", { viewport: { width: 1200, height: 630 } });
await preview.screenshot({ path: "assets/preview.png" });

for (const name of ["guide", "teachers", "rules"]) {
  const page = await browser.newPage({ viewport: { width: 800, height: 420 }, deviceScaleFactor: 1.5 });
  await page.goto(`${host.url}${name}/`);
  await page.evaluate(() => {
    const [title, figure] = document.querySelectorAll("h1, figure");
    document.body.replaceChildren(document.querySelector("main"));
    document.querySelector("main").replaceChildren(title, figure);
    Object.assign(title.style, { textAlign: "center", paddingTop: "12px" });
  });
  await page.screenshot({ path: `assets/${name}/preview.png` });
}

const phones = [
  await screen("vs=hard", { viewport: PHONE }, async (nim) => {
    await nim.heap("C").click();
    await nim.button("Take 2").hover();
  }),
  await screen("vs=hard&binary=on", { viewport: PHONE, colorScheme: "dark" }),
  await screen("/games", { viewport: PHONE }),
];
const framed = await Promise.all(
  phones.map(async (page) => {
    const data = (await page.screenshot()).toString("base64");
    return `<img src="data:image/png;base64,${data}" style="margin: 8px; border-radius: 20px; outline: 1px solid #8888">`;
  }),
);
await picture("docs/screens.png", framed.join(""), phones.length * (PHONE.width + 16), PHONE.height + 16);

await Promise.all([browser.close(), host.close()]);
