import {defineConfig} from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/browser/**", "tests/integration/**"],
          testTimeout: 120_000,
          hookTimeout: 120_000
        }
      },
      {
        test: {
          name: "integration",
          include: ["tests/integration/**/*.test.ts"],
          sequence: {groupOrder: 2},
          testTimeout: 600_000,
          hookTimeout: 600_000
        }
      },
      {
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/browser/support/setup.ts",
          sequence: {groupOrder: 1},
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: {poll: {timeout: 30_000}}
        }
      }
    ]
  }
});
