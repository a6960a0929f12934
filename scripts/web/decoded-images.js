import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { filesUnder, root } from "../sources.js";

const FOLDER = path.join("starter", "kit", "images");

/**
 * The kit reads its pictures from disk as it draws. A page cannot wait for that, so it gets their pixels in its script.
 * @type {import("esbuild").Plugin}
 */
export const decodedImages = {
  name: "decoded-images",
  setup(build) {
    build.onLoad({ filter: /kit[\\/]canvas[\\/]read-image\.ts$/ }, () => {
      const images = filesUnder(FOLDER).map((file) => {
        const { width, height, data } = PNG.sync.read(fs.readFileSync(path.join(root, file)));
        const name = path
          .relative(FOLDER, file)
          .replaceAll(path.sep, "/")
          .replace(/\.png$/, "");
        return [name, { width, height, base64: data.toString("base64") }];
      });
      const contents = `
        const images = ${JSON.stringify(Object.fromEntries(images))};
        export function readImage(name) {
          const { width, height, base64 } = images[name];
          return { width, height, data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) };
        }`;
      return { contents };
    });
  },
};
