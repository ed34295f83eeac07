import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "generated"] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
);
