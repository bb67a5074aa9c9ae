/**
 * Runs pushluck's Python, one call at a time. It stores nothing: each call brings the rooms that
 * have changed, and its answer takes the changes back, so a worker can die without loss.
 */

import { DownloadError, download, unpack } from "./downloads.js";
import { passesOn } from "./passes.js";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

/** @import { File } from "./downloads.js" */
/** @typedef {{platform: string, maxTouchPoints: number, isRetry: boolean}} Setting */

const LIBRARY = "/python";
const solves = self.name === "solver";
const PACKS = ["library", "pushluck", ...(solves ? ["solver", "values"] : [])];

/** @type {any} */
let pyodide;
/** @type {any} */
let python;

self.onmessage = async ({ data: { call, body, afresh, setting } }) => {
  try {
    pyodide ??= await start(setting);
    // A call that has Python start afresh brings the page's catalogue of sentences.
    if (afresh) {
      python?.destroy();
      const tell = (/** @type {string} */ json) => postMessage({ progress: JSON.parse(json) });
      python = pyodide.pyimport("pushluck.worker").Worker(tell, JSON.stringify(afresh));
    }
    postMessage({ answer: JSON.parse(python.answer(JSON.stringify(call), body)) });
  } catch (error) {
    if (!python && !(error instanceof DownloadError)) await dropSnapshot();
    fail(error);
  }
};

/** @param {any} error */
function fail(error) {
  postMessage({ failure: error?.failure ?? "python", file: error?.file, why: `${error}` });
}

/** @param {Setting} setting */
async function start({ platform, maxTouchPoints, isRetry }) {
  sayWhileAlive();
  // Pyodide needs the page's values of these to detect an iPad, where wasm-GC crashes it.
  Object.defineProperties(navigator, {
    platform: { value: platform },
    maxTouchPoints: { value: maxTouchPoints },
  });
  /** @type {{listed: Record<string, File>, lock: object}} */
  const { listed, lock } = await (await download({ path: "runtime.json" })).json();
  const files = ["wasm", "loader", "module", ...PACKS].map((name) => listed[name]);
  const [wasm, , , ...packs] = await downloadAll(files);

  postMessage({ started: 0 });
  const version = listed.library.path + listed.pushluck.path;
  const [{ loadPyodide }, module, contents, snapshot] = await Promise.all([
    import(listed.loader.path),
    import(listed.module.path),
    Promise.all(packs.map(unpack)),
    // The snapshot may be what the last try hung on.
    isRetry ? undefined : readSnapshot(version),
  ]);
  postMessage({ started: 1 / 4 });
  const makesSnapshot = !snapshot && !solves;
  supplyWasm(wasm);
  const pyodide = await loadPyodide({
    // Pyodide is to fetch nothing itself. Its standard library is in a pack, already compiled.
    indexURL: "data:,",
    stdLibURL: "data:,",
    createPyodideModule: module.default,
    lockFileContents: lock,
    _loadSnapshot: snapshot,
    _makeSnapshot: makesSnapshot,
    env: { PYTHONPATH: LIBRARY, PUSHLUCK_CACHE: "/tmp/cache", PUSHLUCK_DATA: "/tmp/data" },
    fsInit: async (/** @type {any} */ disk) => install(disk, contents.flat()),
  });
  postMessage({ started: 2 / 4 });
  pyodide.runPython("import pushluck.worker");
  postMessage({ started: 3 / 4 });
  if (makesSnapshot) keepSnapshot(version, pyodide.makeMemorySnapshot());
  if (solves) {
    pyodide.registerJsModule(
      "site_passes",
      passesOn(() => pyodide._module.HEAP8.buffer),
    );
    pyodide.runPython("import site_passes");
  }
  Object.assign(self, { pyodide });
  postMessage({ ready: true });
  return pyodide;
}

/** A worker that is killed sends no word, but the page sees that its lock has come free. */
function sayWhileAlive() {
  const lock = `pushluck worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {}); // Locks are refused where storage is.
}

/** @param {File[]} files */
function downloadAll(files) {
  const downloaded = { done: 0, total: files.reduce((sum, { size = 0 }) => sum + size, 0) };
  const count = (/** @type {number} */ bytes) => {
    downloaded.done += bytes;
    postMessage({ downloaded });
  };
  return Promise.all(files.map((file) => download(file, count)));
}

/** Hand Pyodide our download. By itself it fetches WebAssembly, and hangs if that fails.
 * @param {Response} wasm */
function supplyWasm(wasm) {
  const streaming = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = streaming;
    // Streaming lets the browser keep the compiled code, but needs a type that some hosts lack.
    const instance =
      wasm.headers.get("Content-Type") === "application/wasm"
        ? streaming(wasm, imports)
        : WebAssembly.instantiate(await wasm.arrayBuffer(), imports);
    instance.catch(fail);
    return instance;
  };
}

/** @param {any} disk Emscripten's file system. @param {[string, Uint8Array][]} files */
function install(disk, files) {
  for (const [path, bytes] of files) {
    disk.mkdirTree(`${LIBRARY}/${path}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${LIBRARY}/${path}`, bytes, { canOwn: true });
  }
  // Importing is most of a slow device's wait, so each file that is opened counts as progress.
  const { open } = disk;
  disk.open = (/** @type {unknown[]} */ ...given) => {
    postMessage({});
    return open(...given);
  };
}
