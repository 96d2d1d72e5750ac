//! Progress bars on standard error.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that shows only on a terminal, and goes when it is dropped.
pub fn bar(length: usize, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// The same, for work of unknown length.
pub fn spinner(template: &str) -> ProgressBar {
    let spinner = bar(0, &format!("{{spinner}} {template}"));
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
