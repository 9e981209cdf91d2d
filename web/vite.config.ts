import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses, so that the site works from any folder of any host.
  base: "./",
  resolve: {
    alias: { "@engine": fileURLToPath(new URL("../build/web/engine", import.meta.url)) },
  },
  build: { outDir: "../build/web/site", emptyOutDir: true },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      injectRegister: "script-defer",
      manifest: {
        name: "Deduce",
        short_name: "Deduce",
        description: "Hints, reviews and optimal strategies for guessing games",
        theme_color: "#f5f4f0",
        background_color: "#f5f4f0",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
      // A new release waits until the old one's tabs close, as they may yet start a worker.
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,txt}"],
        maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
