// What the page's modules need of a browser. None of it does anything.
const inert = new Proxy(function () {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => "" : name === "languages" ? [] : inert),
  apply: () => inert,
  construct: () => inert,
});
const objects = ["document", "history", "localStorage", "location", "navigator", "sessionStorage"];
const functions = ["addEventListener", "matchMedia", "requestAnimationFrame", "WebSocket"];
for (const name of [...objects, ...functions]) {
  Object.defineProperty(globalThis, name, { value: inert });
}
