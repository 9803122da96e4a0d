import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "test-results", "src/wire.ts", "src/body/human/rigMap.ts"] },
  js.configs.recommended,
  typescript.configs.strict,
  // The example client of the feed. Its types are checked against Node's, and so are its globals.
  { files: ["studies/**/*.mjs"], rules: { "no-undef": "off" } },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["**/*.test.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
);
