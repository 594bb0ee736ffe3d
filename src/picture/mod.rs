//! Explanations as image files.

mod animation;
mod canvas;
mod print;
mod scene;
mod strip;

pub use animation::gif;
pub use print::print_svg;
pub use strip::{inline_svg, svg};
