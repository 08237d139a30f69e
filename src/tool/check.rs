//! `cargo game check`: validates levels and assets, and proves that each level can be finished.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::HumanCount;

use super::levels::{self, LevelFile, Named};
use super::project::Project;
use super::proof::{self, Budget, Finding};
use super::{Terminal, assets, count, disk};

#[derive(clap::Args)]
pub(super) struct Check {
    /// The levels to check [default: all in levels/]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The most ticks to search in a level that has no stored proof
    #[arg(long, value_name = "N", default_value_t = 3_000_000)]
    ticks: u64,
    /// Keep each proof in proofs/, so that later checks need no search
    #[arg(long)]
    save: bool,
}

impl Check {
    pub fn run(&self, project: &Project, terminal: &mut Terminal) -> Result<()> {
        let files = match &self.files[..] {
            [] => levels::read_all(project)?,
            paths => paths.iter().map(|path| LevelFile::read(project, &project.here.join(path))).collect(),
        };
        let mut failures = validate(project, &files, terminal)?;
        let mut checked = 0;
        for file in &files {
            for named in &file.levels {
                failures += usize::from(!self.prove(project, file, named, terminal)?);
                checked += 1;
            }
        }
        ensure!(failures == 0, "the check found {}", count(failures, "fault"));
        Ok(writeln!(terminal.out, "Checked {} and the assets.", count(checked, "level"))?)
    }

    /// Says how the level stands, and returns whether it passes.
    fn prove(
        &self,
        project: &Project,
        file: &LevelFile,
        named: &Named,
        terminal: &mut Terminal,
    ) -> Result<bool> {
        let (name, path) = (&named.name, proof::path(project, &named.name));
        let shown = project.show(&path);
        let stored =
            path.exists().then(|| proof::read(&path).map(|run| proof::from_run(project, named, &run)));
        match &stored {
            Some(Ok(None)) => writeln!(terminal.err, "{shown}: warning: this no longer finishes `{name}`")?,
            Some(Err(error)) => writeln!(terminal.err, "{shown}: warning: {error}")?,
            _ => {}
        }
        let (proof, source) = match stored {
            Some(Ok(Some(proof))) => (proof, shown),
            _ => match proof::search(project, file, named, Default::default(), Budget::Ticks(self.ticks)) {
                Finding::Way(proof, ticks) => (proof, format!("a search of {} ticks", HumanCount(ticks))),
                Finding::Stuck(report) => {
                    write!(terminal.err, "{report}")?;
                    return Ok(false);
                }
                Finding::CannotSearch => {
                    writeln!(
                        terminal.out,
                        "{name}: valid, not proved (the rules have no solver, or no player)"
                    )?;
                    return Ok(true);
                }
            },
        };
        writeln!(terminal.out, "{name}: proved by {source} ({})", proof::length(&proof))?;
        if self.save {
            disk::write(&path, proof.to_json().as_bytes())?;
        }
        Ok(true)
    }
}

/// Reports on the levels and the assets, and returns how many broken files and faults there are.
pub(super) fn validate(project: &Project, files: &[LevelFile], terminal: &mut Terminal) -> Result<usize> {
    for file in files {
        write!(terminal.err, "{}", file.report())?;
    }
    let faults = assets::faults(project)?;
    for fault in &faults {
        writeln!(terminal.err, "{fault}")?;
    }
    Ok(faults.len() + files.iter().filter(|file| file.is_broken()).count())
}
