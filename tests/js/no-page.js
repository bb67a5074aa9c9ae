/** Just enough of a page for modules that draw to be imported. Import this first. */

globalThis.document = { documentElement: { dataset: {} } };
globalThis.addEventListener = globalThis.dispatchEvent = () => {};
globalThis.matchMedia = () => ({ matches: false });
globalThis.location = { href: "http://localhost/" };
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
