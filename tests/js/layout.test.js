import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import test from "node:test";

const WEB = new URL("../../src/pushluck/web/", import.meta.url);
const FILES = readdirSync(WEB, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(js|css)$/.test(path));

function source(path) {
  return readFileSync(new URL(path, WEB), "utf8").replace(/(?<=^|[\s(])\/\*[\s\S]*?\*\//gm, "");
}

function importsOf(path) {
  const found = source(path).matchAll(/(?:from |import |import\()"(\.[^"]+)"/g);
  return [...found].map(([, other]) => posix.join(posix.dirname(path), other));
}

function filesWith(pattern) {
  return FILES.filter((path) => pattern.test(source(path))).sort();
}

/** site/ stands in for the server, so it has addresses and downloads of its own. */
function pagesWith(pattern) {
  return filesWith(pattern).filter((path) => !path.startsWith("site/"));
}

test("one module holds every absolute address, and reads the address bar", () => {
  assert.deepEqual(pagesWith(/(?:[\s([]["`]|url\()\/(?:[a-z$]|["`])/), [
    "lib/address.js",
    "lib/game-link.js", // Its slash is a digit of base 64.
  ]);
  assert.deepEqual(pagesWith(/\blocation\.(?!reload)/), ["lib/address.js"]);
});

test("no link or image is given a path that has not been made an address", () => {
  assert.deepEqual(filesWith(/\b(?:href|src): ["`]/), []);
});

test("one module fetches, but for the catalogue, and one opens sockets", () => {
  assert.deepEqual(pagesWith(/\bfetch\(/), ["lib/http.js", "lib/words.js"]);
  assert.deepEqual(filesWith(/\bWebSocket\b/), ["lib/socket.js"]);
});

test("only lib/ changes what an element holds", () => {
  const writes = /\.(?:textContent|innerHTML|hidden) = |\.(?:replaceChildren|replaceWith|append)\(/;
  const byHand = filesWith(writes).filter((path) => !path.startsWith("lib/"));
  assert.deepEqual(byHand, ["charts/picture.js"]); // Its copy of a chart is never on the page.
});

test("outside its folder, only the list of games and the lesson name a game", () => {
  const naming = filesWith(/["`/](?:dice|cards)["`/]|\.(?:dice|cards)\b/);
  const strangers = naming.filter((path) => !/^(?:games\/\w+\/|learn\/)/.test(path));
  assert.deepEqual(strangers, ["games/games.js"]);
});

test("no module imports itself by way of others", () => {
  const cleared = new Set();
  function follow(path, trail) {
    assert.ok(!trail.includes(path), [...trail, path].join(" imports "));
    if (cleared.has(path)) return;
    for (const other of importsOf(path)) follow(other, [...trail, path]);
    cleared.add(path);
  }
  follow("main.js", []);
  assert.ok(![...cleared].some((path) => path.startsWith("site/")));
  for (const entry of ["start", "worker", "service-worker"]) follow(`site/${entry}.js`, []);
  const unused = FILES.filter((path) => path.endsWith(".js") && !cleared.has(path));
  assert.deepEqual(unused, ["alert-worker.js", "first-paint.js"]);
});

/** Each imports only from its own layer and those before it. Types alone do not count. */
const LAYERS = [
  ["lib", "host.js", "languages.js", "operations.js"],
  ["charts"],
  ["games"],
  ["play"],
  ["coach"],
  ["learn"],
  ["screens"],
  ["routes.js", "main.js", "first-paint.js", "alert-worker.js"],
  ["site"],
];

test("imports point one way", () => {
  const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(path.split("/")[0]));
  const wrong = FILES.filter((path) => path.endsWith(".js")).flatMap((path) => {
    assert.notEqual(layerOf(path), -1, `${path} has no layer`);
    const upward = importsOf(path).filter((other) => layerOf(other) > layerOf(path));
    return upward.map((other) => `${path} imports ${other}`);
  });
  assert.deepEqual(wrong, []);
});

test("the style sheets share one button, a few widths, and no left or right", () => {
  const sheetsWith = (pattern) => filesWith(pattern).filter((path) => path.endsWith(".css"));
  assert.deepEqual(sheetsWith(/\.button\b/), ["styles/buttons.css"]);
  assert.deepEqual(sheetsWith(/@media[^{]*width: (?!(?:16|45\.99|46|72)rem)/), []);
  assert.deepEqual(sheetsWith(/[-\s](?:left|right):|(?:align|float): (?:left|right);/), []);
});
