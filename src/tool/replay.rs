//! `cargo game replay`: plays a replay natively, and prints how it ends.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::levels::{self, LevelFile};
use super::project::Project;
use super::{Terminal, proof};
use crate::sim::replay::hex;
use crate::{Game, Outcome, Replay, ReplayError};

#[derive(clap::Args)]
pub(super) struct Play {
    /// The replay's file
    replay: PathBuf,
    /// The level's file, if it is not where the replay says
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
}

impl Play {
    pub fn run(&self, project: &Project, terminal: &mut Terminal) -> Result<()> {
        let game = ending(project, &self.replay, self.level.as_deref())?;
        let outcome = match game.outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "unfinished",
        };
        let (score, ticks, hash) = (game.score(), game.tick(), hex(game.hash()));
        Ok(writeln!(terminal.out, "outcome: {outcome}\nscore: {score}\nticks: {ticks}\nhash: {hash}")?)
    }
}

/// The game as the replay at `path` leaves it. `level` is its level's file, if that must be named.
pub(super) fn ending(project: &Project, path: &Path, level: Option<&Path>) -> Result<Game> {
    let path = project.here.join(path);
    let files = |name: &str| match level {
        Some(level) => Ok(vec![LevelFile::read(project, &project.here.join(level))]),
        None => candidates(project, &path, name),
    };
    proof::read(&path)
        .and_then(|replay| play(project, &replay, &files(replay.level())?))
        .with_context(|| project.show(&path))
}

/// The files that may hold the level called `name`. One from outside `levels/` is called by its path.
fn candidates(project: &Project, replay: &Path, name: &str) -> Result<Vec<LevelFile>> {
    let mut files = levels::read_all(project)?;
    files.retain(|file| {
        file.levels.iter().any(|named| named.name == name) || levels::name_of(file.shown.as_ref()) == name
    });
    let beside = Path::new(name).file_name().map(|file| replay.with_file_name(file));
    let elsewhere = [project.root.join(name)].into_iter().chain(beside).filter(|path| path.is_file());
    files.extend(elsewhere.map(|path| LevelFile::read(project, &path)));
    Ok(files)
}

fn play(project: &Project, replay: &Replay, files: &[LevelFile]) -> Result<Game> {
    let rules = &project.tool.rules;
    // An empty level comes last, to learn if the replay is even for these rules.
    let (empty, all) = (rules.empty_level(), files.iter().flat_map(|file| &file.levels));
    for level in all.map(|named| &named.level).chain([&empty]) {
        match replay.play(rules, level) {
            Err(ReplayError::OtherLevel(_)) => {}
            ending => return Ok(ending?),
        }
    }
    match files.first() {
        None => bail!("levels/ has no level called `{}`; name its file with --level", replay.level()),
        Some(file) if file.is_broken() => bail!("its level cannot be played\n{}", file.report().trim_end()),
        Some(_) => Err(ReplayError::OtherLevel(replay.level().into()).into()),
    }
}
