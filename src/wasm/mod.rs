//! What JavaScript calls. The `.js` files here wrap it as the npm package and as the static page's worker.

mod declarations;
mod package;
mod page;
