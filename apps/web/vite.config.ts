import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // Nothing is inlined: the content security policy allows only files from this origin.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 600 },
  server: { proxy: { "^/(api|embed)/": { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` } } },
});
