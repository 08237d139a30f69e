//! Where a new game gets Lutin from. It is on no registry, so that is a folder or a git repository.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use toml::de::DeTable;

use crate::Result;

pub enum Source {
    Folder(PathBuf),
    Git { url: String, revision: Option<String> },
}

impl Source {
    /// What `--lutin` names.
    pub fn given(text: &str) -> Result<Self> {
        if text.contains("://") {
            return Ok(Self::Git { url: text.into(), revision: None });
        }
        match text.split_once(':').filter(|(login, _)| login.contains('@') && !login.contains('/')) {
            // Cargo does not read git's short form, `user@host:path`.
            Some((login, path)) => Self::given(&format!("ssh://{login}/{}", path.trim_start_matches('/'))),
            None => Self::folder(text.as_ref()),
        }
    }

    /// The commit that `cargo install --git` built this program from, or else the folder it was built in.
    pub fn installed() -> Result<Self> {
        Self::installed_from_git().map_or_else(|| Self::folder(env!("CARGO_MANIFEST_DIR").as_ref()), Ok)
    }

    /// Cargo lists what it installs beside `bin/`, under keys like `lutin 0.1.0 (git+URL?branch=B#COMMIT)`.
    fn installed_from_git() -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        let list = fs::read_to_string(program.parent()?.parent()?.join(".crates.toml")).ok()?;
        let list = DeTable::parse(&list).ok()?;
        let mut keys = list.get_ref().get("v1")?.get_ref().as_table()?.keys();
        let prefix = concat!("lutin ", env!("CARGO_PKG_VERSION"), " (git+");
        let origin = keys.find_map(|key| key.get_ref().strip_prefix(prefix)?.strip_suffix(')'))?;
        let (url, revision) = origin.rsplit_once('#')?;
        Some(Self::Git { url: url.split('?').next()?.into(), revision: Some(revision.into()) })
    }

    fn folder(path: &Path) -> Result<Self> {
        let manifest = fs::read_to_string(path.join("Cargo.toml")).unwrap_or_default();
        let is_lutin = |manifest: &DeTable| {
            Some(manifest.get("package")?.get_ref().get("name")?.get_ref().as_str()? == "lutin")
        };
        if DeTable::parse(&manifest).ok().and_then(|manifest| is_lutin(manifest.get_ref())) != Some(true) {
            let path = path.display();
            return Err(
                format!("Lutin's source is not in {path}; give its folder or git URL with --lutin").into()
            );
        }
        Ok(Self::Folder(path.canonicalize()?))
    }

    /// The keys of the dependency in `Cargo.toml`.
    pub fn keys(&self) -> String {
        // A JSON string is a TOML string too.
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        match self {
            Self::Folder(path) => format!("path = {}", quoted(&path.to_string_lossy())),
            Self::Git { url, revision: None } => format!("git = {}", quoted(url)),
            Self::Git { url, revision: Some(commit) } => {
                format!("git = {}, rev = {}", quoted(url), quoted(commit))
            }
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Folder(path) => path.display().fmt(out),
            Self::Git { url, .. } => url.fmt(out),
        }
    }
}
