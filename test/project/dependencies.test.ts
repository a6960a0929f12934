import { packageRoot } from "../support/package-root.js";
import { read } from "../workspace/support.js";

const lockfile = read(packageRoot, "package-lock.json");

// npm ignores a lockfile, even an npm-shrinkwrap.json, inside a tarball or a git URL that it installs.
test("package.json pins each dependency at the version that is tested", () => {
  const { dependencies } = JSON.parse(read(packageRoot, "package.json"));
  const { packages } = JSON.parse(lockfile);
  const tested = Object.keys(dependencies).map((name) => [name, packages[`node_modules/${name}`].version]);
  expect(dependencies).toEqual(Object.fromEntries(tested));
});

test("the lockfile names no registry", () => {
  expect(lockfile.match(/"resolved".*/g)).toBeNull();
});
