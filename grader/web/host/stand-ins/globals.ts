// The globals of Node's that jest and ESLint touch as they load.
const nothing = (): void => {};

Object.assign(globalThis, {
  global: globalThis,
  __filename: "/worker.js",
  __dirname: "/",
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
  Buffer: { isBuffer: () => false },
});

export {};
