import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "src/engine", "src/sheet/engine"] },
  js.configs.recommended,
  {
    files: ["src/*.ts", "src/sheet/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["*.js", "tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
