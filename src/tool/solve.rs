//! `cargo game solve`: searches one level for a way through.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use indicatif::HumanCount;

use super::levels::LevelFile;
use super::project::Project;
use super::proof::{self, Budget, Finding};
use super::{Terminal, disk, replay};

#[derive(clap::Args)]
pub(super) struct Solve {
    /// The level
    file: PathBuf,
    /// Write the way through to this file
    #[arg(long, value_name = "REPLAY")]
    out: Option<PathBuf>,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    /// Give up after this many simulated ticks instead, which is the same on every computer
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    ticks: Option<u64>,
    /// Begin with the score, lives and powers that this replay ends with
    #[arg(long, value_name = "REPLAY")]
    after: Option<PathBuf>,
    /// Which level, of a file that holds several
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

impl Solve {
    pub fn run(&self, project: &Project, terminal: &mut Terminal) -> Result<()> {
        let path = project.here.join(&self.file);
        let mut file = LevelFile::read(project, &path);
        write!(terminal.err, "{}", file.report())?;
        ensure!(!file.is_broken(), "{} cannot be played", file.shown);
        let out = self.out.as_ref().map(|out| project.here.join(out));
        let real = path.canonicalize()?;
        if out.as_ref().is_some_and(|out| out.canonicalize().is_ok_and(|out| out == real)) {
            bail!("--out names the level itself; give the replay a file of its own");
        }

        let names = file.levels.iter().map(|named| named.name.as_str()).collect::<Vec<_>>().join(", ");
        file.levels.retain(|named| self.level.as_ref().is_none_or(|wanted| *wanted == named.name));
        ensure!(file.levels.len() == 1, "choose a level of {} with --level: {names}", file.shown);
        let mut named = file.levels.remove(0);
        let proof_path = project.show(&proof::path(project, &named.name));
        if real.parent() != project.levels().canonicalize().ok().as_deref() {
            // The game has no name for it, and `cargo game replay` must be able to find it.
            named.name.clone_from(&file.shown);
        }

        let before = self.after.as_ref().map(|before| replay::ending(project, before, None)).transpose()?;
        let carry = before.map(|ending| ending.carry());
        let budget = self.ticks.map_or(Budget::Time(self.seconds), Budget::Ticks);
        let (way, ticks) = match proof::search(project, &file, &named, carry.unwrap_or_default(), budget) {
            Finding::Way(way, ticks) => (way, HumanCount(ticks)),
            Finding::Stuck(report) => {
                write!(terminal.err, "{report}")?;
                bail!("{} is not solved", file.shown)
            }
            Finding::CannotSearch => bail!("a search needs rules with a player and `.solver(...)`"),
        };
        writeln!(
            terminal.out,
            "{}: solved by a search of {ticks} ticks ({})",
            named.name,
            proof::length(&way)
        )?;
        match out {
            Some(out) => {
                disk::write(&out, way.to_json().as_bytes())?;
                Ok(writeln!(terminal.out, "Wrote {}.", project.show(&out))?)
            }
            None => Ok(writeln!(terminal.out, "To keep it as the proof, add --out \"{proof_path}\".")?),
        }
    }
}
