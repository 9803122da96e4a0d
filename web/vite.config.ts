// The server's build installs no devDependencies, so this file imports none.
import { defineConfig } from "vite";

export default defineConfig({
  // three.js makes one large chunk, which loads in the background.
  build: { chunkSizeWarningLimit: 800 },
});
