import { readFileSync } from "node:fs";
import { defineConfig } from "vitepress";

/** A part of the sidebar, in which each page goes by its own title. */
const part = (text, pages) => ({
  text,
  items: pages.split(" ").map((page) => ({
    text: readFileSync(new URL(`../${page}.md`, import.meta.url), "utf8").match(/^# (.*)/)[1],
    link: `/${page}`,
  })),
});

/** A link into the checkout leads nowhere from the site, so there it becomes its text and its path. */
function nameSources(markdown) {
  markdown.core.ruler.push("sources", ({ tokens }) => {
    for (const line of tokens.map((token) => token.children ?? [])) {
      line.forEach((token, i) => {
        if (!token.attrGet("href")?.startsWith("../../")) return;
        const end = line.slice(i).find((later) => later.type === "link_close");
        Object.assign(end, { type: "html_inline", content: ` (<code>${token.attrGet("href").slice(6)}</code>)` });
        Object.assign(token, { type: "html_inline", content: "" });
      });
    }
  });
}

export default defineConfig({
  title: "Borough",
  description: "A city-builder's host world and its modding SDK",
  outDir: "../target/site",
  cacheDir: "../target/cache",
  vite: { publicDir: "../target/public" },
  markdown: { config: nameSources },
  transformPageData(page) {
    // The benchmarks' table needs the whole width.
    page.frontmatter.aside = page.relativePath !== "performance.md";
  },
  themeConfig: {
    search: { provider: "local" },
    nav: [{ text: "Javadoc", link: "/api/index.html", target: "_self" }],
    sidebar: [
      part("Players", "installing viewer choices saves multiplayer"),
      part("Mod authors", "first-mod names mods data maps placeholders ecs commands systems mod-context town"),
      part("Going further", "actions possession scenes replication checker testing conformance"),
      part("Game developers", "embedding architecture contributing"),
      part("Reference", "cli problems allow-list limits performance"),
    ],
  },
});
