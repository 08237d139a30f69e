//! Builds the examples into `dist/examples/`, a folder for each, and serves the one that is named.
//!
//! It calls cargo and wasm-bindgen itself, since a second cargo-leptos project in the workspace
//! would make `cargo leptos watch` ask which to serve.

mod pages;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use clap::Parser;
use clap::builder::PossibleValuesParser;

use pages::EXAMPLES;

/// Files by their paths in the site.
type Site = BTreeMap<String, Vec<u8>>;

/// Builds the examples, and serves them all.
#[derive(Parser)]
#[command(bin_name = "scripts/example")]
struct Arguments {
    /// The example whose address to print, in place of the gallery's
    #[arg(value_parser = PossibleValuesParser::new(EXAMPLES.iter().map(|example| example.name)))]
    name: Option<String>,
    /// Write dist/examples/ and stop
    #[arg(long)]
    build: bool,
    /// The port to serve on
    #[arg(long, default_value_t = 3100)]
    port: u16,
}

fn main() -> Result<()> {
    let Arguments { name, build, port } = Arguments::parse();
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut site = pages::generate(here)?;
    site.extend(compile(here)?);

    let dist = here.join("../dist/examples");
    if dist.exists() {
        fs::remove_dir_all(&dist).context("cannot clear dist/examples")?;
    }
    for (path, bytes) in &site {
        let file = dist.join(path);
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(file, bytes).with_context(|| format!("cannot write dist/examples/{path}"))?;
    }
    println!("Wrote dist/examples/: {} examples.", EXAMPLES.len());
    if build { Ok(()) } else { serve(site, port, &name.map(|name| name + "/").unwrap_or_default()) }
}

/// The one wasm module, and the script that loads it.
fn compile(here: &Path) -> Result<Site> {
    let cargo = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(here);
        cargo
    };
    run(cargo().args(["build", "--lib", "--features", "web", "--target", "wasm32-unknown-unknown"]))?;
    let metadata = cargo().args(["metadata", "--no-deps", "--format-version", "1"]).output()?.stdout;
    let metadata: serde_json::Value = serde_json::from_slice(&metadata)?;
    let target =
        PathBuf::from(metadata["target_directory"].as_str().context("cargo names no target directory")?);

    let bound = target.join("examples-pkg");
    run(Command::new("wasm-bindgen")
        .arg(target.join("wasm32-unknown-unknown/debug/lutin_examples.wasm"))
        .args(["--target", "web", "--no-typescript", "--out-name", "examples", "--out-dir"])
        .arg(&bound))?;
    read_folder(&bound, "pkg")
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status =
        command.status().with_context(|| format!("cannot run {program}; scripts/example installs it"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}

/// All that is in `folder`, as the site has it under `path`.
fn read_folder(folder: &Path, path: &str) -> Result<Site> {
    let mut files = Site::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let entry = entry?;
        let path = format!("{path}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(read_folder(&entry.path(), &path)?);
        } else {
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn serve(site: Site, port: u16, folder: &str) -> Result<()> {
    let site = Arc::new(site);
    let answer = move |uri: Uri| async move {
        let index = if uri.path().ends_with('/') { "index.html" } else { "" };
        let path = format!("{}{index}", uri.path().trim_start_matches('/'));
        let kind = mime_guess::from_path(&path).first_or_text_plain().to_string();
        match site.get(&path) {
            Some(bytes) => ([(header::CONTENT_TYPE, kind)], bytes.clone()).into_response(),
            None => StatusCode::NOT_FOUND.into_response(),
        }
    };
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        let listener = tokio::net::TcpListener::bind(("127.0.0.1", port)).await;
        let listener =
            listener.with_context(|| format!("cannot serve on port {port}; choose another with --port"))?;
        println!("Open http://{}/{folder}", listener.local_addr()?);
        Ok(axum::serve(listener, axum::Router::new().fallback(answer)).await?)
    })
}
