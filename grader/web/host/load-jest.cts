/* eslint-disable @typescript-eslint/no-require-imports -- a worker that only analyses then never loads these */
import type { Host } from "../../engine/platform/host.js";

const loadJest: Host["loadJest"] = () => ({ circus: require("jest-circus"), expect: require("expect").expect });

export = loadJest;
