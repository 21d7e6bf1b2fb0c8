import { defineConfig } from "vitest/config";
import { icons } from "./build/icons.ts";

export default defineConfig({ plugins: [icons()], test: { include: ["tests/unit/**/*.test.{ts,tsx}"] } });
