//! The HTML that starts a game. Every route has the same.

use std::path::Path;

use super::project::Project;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Export,
    /// With the port on which cargo-leptos announces changes, if it is watching.
    Development(Option<u16>),
}

/// `lost` is for the page that stands in for an unknown address, at any depth.
pub(super) fn render(project: &Project, mode: Mode, build: &Path, lost: bool) -> String {
    let title = escape(project.tool.rules.0.title);
    let language = escape(project.tool.language);
    let [module, wasm, css] = ["js", "wasm", "css"].map(|extension| escape(&project.built(extension)));
    let icon = if project.public().join("icon.png").is_file() { "icon.png" } else { "data:," };
    let only = |wanted: bool, html: String| if wanted { html + "\n" } else { String::new() };

    let base = only(lost && mode != Mode::Export, r#"<base href="/">"#.into());
    let style =
        only(build.join(project.built("css")).is_file(), format!(r#"<link rel="stylesheet" href="{css}">"#));
    let boot = include_str!("page/boot.js");
    let boot_style = include_str!("page/boot.css");
    let lost = if lost { " data-lost" } else { "" };
    let reload = match mode {
        Mode::Development(Some(port)) => {
            format!("<script data-port=\"{port}\">\n{}</script>\n", include_str!("page/reload.js"))
        }
        _ => String::new(),
    };
    format!(
        r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
{base}<title>{title}</title>
<link rel="icon" href="{icon}">
<link rel="modulepreload" href="{module}">
<link rel="preload" href="{wasm}" as="fetch" type="application/wasm" crossorigin>
<style>
{boot_style}</style>
{style}</head>
<body>
<div id="lutin-boot">
<progress aria-label="Loading {title}"></progress>
<noscript>{title} needs JavaScript. Allow it for this page, then reload.</noscript>
</div>
<script data-module="{module}" data-wasm="{wasm}"{lost}>
{boot}</script>
{reload}</body>
</html>
"#
    )
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
