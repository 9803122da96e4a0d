import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// A page's stylesheets share one set of names, and a later animation silently replaces an earlier one.
test("no two animations have the same name", () => {
  const names = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".css"))
    .flatMap(
      (file) => readFileSync(new URL(file, import.meta.url), "utf8").match(/@keyframes [\w-]+/g) ?? [],
    );
  expect(names).toContain("@keyframes appear");
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
