//! `cargo game export`: builds the game, and writes it as a static site and as a zip for itch.io.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use indicatif::DecimalBytes;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::levels::{self, LevelFile};
use super::page::Mode;
use super::project::Project;
use super::{Terminal, assets, check, count, disk, itch, site};
use crate::sim::atlas::PACKED_SUFFIX;

#[derive(clap::Args)]
pub(super) struct Export {
    /// Use the development build, which is quick to make but large and slow: not for publishing
    #[arg(long)]
    debug: bool,
}

/// What a file of the site is made from.
enum Source {
    Generated(Vec<u8>),
    Copied(PathBuf),
}

impl Export {
    pub fn run(&self, project: &Project, terminal: &mut Terminal) -> Result<()> {
        export(project, terminal, |into| self.build(project, into))?;
        if self.debug {
            Ok(writeln!(terminal.out, "This is a development build. Export without --debug to publish.")?)
        } else {
            Ok(writeln!(terminal.out, "\n{}", itch::advice(project))?)
        }
    }

    /// A site root of its own keeps it clear of a `cargo leptos watch` that is running.
    fn build(&self, project: &Project, into: &Path) -> Result<()> {
        let status = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["leptos", "build", "--frontend-only"])
            .args(if self.debug { &[][..] } else { &["--release", "--split", "--features", "lutin/split"] })
            .env("LEPTOS_SITE_ROOT", into)
            // As the watcher sets it, or each would recompile the other's Leptos.
            .envs(self.debug.then_some(("LEPTOS_WATCH", "true")))
            .current_dir(&project.root)
            .status()
            .context("cannot run cargo")?;
        ensure!(
            status.success(),
            "`cargo leptos build` failed; if a tool is missing, scripts/export installs it"
        );
        Ok(())
    }
}

/// Writes `dist/`, with the module that `build` leaves in the folder it is given. What was there
/// stays unless all goes well.
pub(super) fn export(
    project: &Project,
    terminal: &mut Terminal,
    build: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let dist = project.root.join("dist");
    let workshop = dist.join(".export");
    let (built, draft) = (workshop.join("build"), workshop.join("site"));
    remove(&workshop)?;

    let level_files = levels::read_all(project)?;
    let faults = check::validate(project, &level_files, terminal)?;
    ensure!(faults == 0, "nothing was exported: the check found {}", count(faults, "fault"));
    // Once before the build as well, so that a refusal does not come after minutes.
    gather(project, &built, &level_files, terminal)?;
    build(&built)?;
    for path in ["js", "wasm"].map(|extension| project.built(extension)) {
        ensure!(
            built.join(&path).is_file(),
            "the build gave no {path}; turn off cargo-leptos's `hash-files`"
        );
    }
    let files = gather(project, &built, &level_files, terminal)?;

    let number = files.len();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, source) in files {
        let bytes = match source {
            Source::Generated(bytes) => bytes,
            Source::Copied(file) => {
                fs::read(&file).with_context(|| format!("cannot read {}", project.show(&file)))?
            }
        };
        let copy = draft.join(&path);
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(copy, &bytes).with_context(|| format!("cannot write {path}"))?;
        // With no time stamps, the same game gives the same zip.
        zip.start_file(path, SimpleFileOptions::DEFAULT)?;
        zip.write_all(&bytes)?;
    }
    let zip = zip.finish()?.into_inner();
    disk::write(&dist.join(format!("{}.zip", project.name)), &zip)?;
    remove(&dist.join("site"))?;
    fs::rename(draft, dist.join("site")).context("cannot write dist/site")?;
    remove(&workshop)?;

    let (name, size) = (&project.name, DecimalBytes(zip.len() as u64));
    Ok(writeln!(
        terminal.out,
        "Wrote dist/site/ and dist/{name}.zip: {}, {size} zipped.",
        count(number, "file")
    )?)
}

/// Every file of the site by its path, provided that itch.io would take them.
fn gather(
    project: &Project,
    built: &Path,
    level_files: &[LevelFile],
    terminal: &mut Terminal,
) -> Result<BTreeMap<String, Source>> {
    let generated = site::generate(project, Mode::Export, built, level_files)?;
    let mut files: BTreeMap<_, _> =
        generated.into_iter().map(|(path, bytes)| (path, Source::Generated(bytes))).collect();
    // Without it GitHub Pages leaves out the files whose names begin with an underscore.
    files.insert(".nojekyll".into(), Source::Generated(Vec::new()));
    let pkg = &project.leptos.site_pkg_dir;
    for (path, file) in
        disk::files_in(&built.join(pkg))?.into_iter().filter(|(path, _)| !path.ends_with(".d.ts"))
    {
        files.insert(format!("{pkg}/{path}"), Source::Copied(file));
    }

    let mut faults = Vec::new();
    for (path, file) in disk::files_in(&project.public())? {
        let shown = project.show(&file);
        let atlas = format!("{path}{PACKED_SUFFIX}");
        files.extend(assets::atlas_file(project, &atlas).map(|bytes| (atlas, Source::Generated(bytes))));
        if files.insert(path, Source::Copied(file)).is_some() {
            faults.push(format!("{shown}: the export makes a file of this name; rename this one"));
        }
    }
    let mut sizes = BTreeMap::new();
    for (path, source) in &files {
        let size = match source {
            Source::Generated(bytes) => bytes.len() as u64,
            Source::Copied(file) => file.metadata()?.len(),
        };
        sizes.insert(path.clone(), size);
    }
    faults.extend(itch::faults(&sizes));
    for fault in &faults {
        writeln!(terminal.err, "{fault}")?;
    }
    ensure!(faults.is_empty(), "nothing was exported: the site has {}", count(faults.len(), "fault"));
    Ok(files)
}

fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}
