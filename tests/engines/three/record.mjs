// Records every three.js scenario with every release: in Chromium's WebGL, and in Node with the stand-in context.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { headlessCanvas } from "../../../resources/example/three/headless.mjs";
import { scenarios } from "./scenarios.mjs";
import { play } from "./stage.mjs";

/** @import { Recording } from "../judge.mjs" */

/** Serves an empty page, the checkout's modules and the releases. @param {string} packages */
async function serve(packages) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "file:");
    const folder = pathname.startsWith("/node_modules/") ? packages : join(import.meta.dirname, "../../..");
    if (!/\.m?js$/.test(pathname)) return response.setHeader("Content-Type", "text/html").end();
    response.setHeader("Content-Type", "text/javascript").end(await readFile(join(folder, pathname)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Runs in the browser. @param {[string, string]} arguments_ The path of the release, and the scenario's name. */
async function playInPage([release, name]) {
  const folder = "/tests/engines/three";
  /** @type {[typeof import("three"), typeof import("./stage.mjs"), typeof import("./scenarios.mjs")]} */
  const [three, stage, list] = await Promise.all([
    import(release),
    import(`${folder}/stage.mjs`),
    import(`${folder}/scenarios.mjs`),
  ]);
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const result = stage.play(list.scenarios.filter((scenario) => scenario.name === name)[0], three, canvas);
  canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  return result;
}

/**
 * @param {string} tools The folder that has playwright-core.
 * @param {string} packages The folder that has the releases.
 * @param {RegExp} pattern
 * @returns {AsyncGenerator<Recording>}
 */
export async function* recordThree(tools, packages, pattern) {
  /** @type {typeof import("playwright-core")} */
  const { chromium } = createRequire(resolve(tools, "package.json"))("playwright-core");
  const { dependencies } = JSON.parse(await readFile(join(import.meta.dirname, "package.json"), "utf8"));
  const server = await serve(packages);
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader"] });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
    for (const scenario of scenarios)
      for (const release of Object.keys(dependencies)) {
        const { name, since = 0, shows, fault } = scenario;
        const number = Number(release.slice(1));
        if (number < since) continue;
        const faulty = fault && number >= (fault.from ?? 0) && number < (fault.fixedIn ?? Infinity);
        const common = { name, release, shows, fault: faulty ? fault : undefined };
        const path = `/node_modules/${release}/build/three.module.js`;
        if (pattern.test(`${name} ${release} Node`)) {
          const three = await import(pathToFileURL(join(packages, path)).href);
          yield { ...common, host: "Node", ...play(scenario, three, headlessCanvas()) };
        }
        if (pattern.test(`${name} ${release} Chromium`))
          yield {
            ...common,
            host: "Chromium",
            ...(await page.evaluate(playInPage, /** @type {[string, string]} */ ([path, name]))),
          };
      }
  } finally {
    await browser.close();
    server.close();
  }
}
