// The globals of Node's that jest and ESLint touch as they load.
const nothing = (): void => {};

Object.assign(globalThis, {
  global: globalThis,
  __filename: "/worker.js",
  __dirname: "/",
  // The build puts this in place of jest's `Buffer.isBuffer`. A `Buffer` would make other packages use all of it.
  isNodeBuffer: () => false,
  // Without `versions.node` or `nextTick`, TypeScript and QuickJS still see that this is no Node.
  process: {
    env: {},
    argv: [],
    versions: {},
    version: "",
    platform: "browser",
    stdout: {},
    cwd: () => "/",
    hrtime: () => [0, 0],
    emitWarning: nothing,
  },
});

export {};
