// Serves a link-preview card for each URL: /posts/hello?title=Hello%20there
//
//   npm install path/to/dist/npm && node cards.js 8080

import { createServer } from "node:http";
import { render } from "harbour-town";

const server = createServer(async (request, response) => {
  try {
    const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
    const title = searchParams.get("title") ?? "{name}";
    const card = await render({ seed: pathname, title, size: "1200x630", format: "jpg" });
    // Equal options give equal bytes, so a card may be cached for good.
    response.writeHead(200, { "content-type": "image/jpeg", "cache-control": "public, max-age=31536000, immutable" });
    response.end(card);
  } catch (error) {
    response.writeHead(400, { "content-type": "text/plain; charset=utf-8" }).end(`${error}\n`);
  }
});

server.listen(Number(process.argv[2] ?? 8080), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/`);
});
