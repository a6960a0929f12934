import fs from "node:fs";
import path from "node:path";
import { remove } from "../../grader/util/files/remove.js";
import { temporaryFolder } from "../support/folders.js";

test("removes files and folders of any name, minds no missing one, and follows no link", () => {
  const folder = temporaryFolder({ "José/速/.a": "", "Пётр.txt": "", "kept/a": "" });
  fs.symlinkSync(path.join(folder, "kept"), path.join(folder, "José", "link"), "junction");
  for (const name of ["José", "Пётр.txt", "absent"]) remove(path.join(folder, name));
  expect(fs.readdirSync(folder, { recursive: true })).toEqual(["kept", path.join("kept", "a")]);
});
