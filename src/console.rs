//! A log that works wherever a game runs.

/// Writes a line to the browser's console, or natively to standard error. It takes what `format!` does.
///
/// ```
/// # let speed = 1.5;
/// lutin::log!("speed is {speed}");
/// ```
#[macro_export]
macro_rules! log {
    ($($format:tt)*) => {
        $crate::__log(::std::format_args!($($format)*))
    };
}

/// What [`log!`] calls.
pub fn write(line: std::fmt::Arguments) {
    #[cfg(all(feature = "web", target_arch = "wasm32"))]
    web_sys::console::log_1(&line.to_string().into());
    #[cfg(not(all(feature = "web", target_arch = "wasm32")))]
    eprintln!("{line}");
}
