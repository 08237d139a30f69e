//! The development server and `cargo game`.
fn main(){}
