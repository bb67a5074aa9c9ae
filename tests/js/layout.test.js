import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const WEB = new URL("../../src/pushluck/web/", import.meta.url);
const FILES = readdirSync(WEB, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(js|css)$/.test(path));

function source(path) {
  return readFileSync(new URL(path, WEB), "utf8").replace(/^\s*\/\*[\s\S]*?\*\//gm, "");
}

function filesWith(pattern) {
  return FILES.filter((path) => pattern.test(source(path))).sort();
}

test("one module holds every absolute address, and reads the address bar", () => {
  assert.deepEqual(filesWith(/(?:[\s([]["`]|url\()\/(?:[a-z$]|["`])/), ["lib/address.js"]);
  assert.deepEqual(filesWith(/\blocation\.(?!reload)/), ["lib/address.js"]);
});

test("no link or image is given a path that has not been made an address", () => {
  assert.deepEqual(filesWith(/\b(?:href|src): ["`]/), []);
});

test("one module fetches, and one opens sockets", () => {
  assert.deepEqual(filesWith(/\bfetch\(/), ["lib/api.js"]);
  assert.deepEqual(filesWith(/\bWebSocket\b/), ["play/connection.js"]);
});
