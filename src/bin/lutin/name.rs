//! What a new game is called.

use std::path::Path;

use crate::Result;

/// Words of Rust, and names that cargo has taken.
const TAKEN: &str = "abstract alloc as async await become box break build const continue core crate deps do dyn \
    else enum examples extern false final fn for gen if impl in incremental let loop macro match mod move mut \
    override priv proc-macro pub ref return self static std struct super test trait true try type typeof unsafe \
    unsized use virtual where while yield";
/// The most characters that a crate's name may have.
const LONGEST: usize = 64;

pub struct Name {
    /// Of the crate, the zip and the saves, as in `my-game`.
    pub package: String,
    /// For players, as in `My Game`.
    pub title: String,
}

impl Name {
    pub fn of_folder(folder: &Path) -> Result<Self> {
        let folder = folder.canonicalize().unwrap_or(folder.into());
        Self::new(&folder.file_name().unwrap_or_default().to_string_lossy())
    }

    pub fn new(given: &str) -> Result<Self> {
        let words: Vec<&str> = given.split([' ', '-', '_']).filter(|word| !word.is_empty()).collect();
        let package = words.join("-").to_ascii_lowercase();
        let stranger = package.chars().find(|&letter| !letter.is_ascii_alphanumeric() && letter != '-');
        let fault = if let Some(letter) = stranger {
            format!("a crate's name cannot hold `{letter}`")
        } else if !package.starts_with(|first: char| first.is_ascii_alphabetic()) {
            "a crate's name begins with a letter".into()
        } else if package.len() > LONGEST {
            format!("a crate's name has at most {LONGEST} characters")
        } else if TAKEN.split(' ').any(|word| word == package) {
            "Rust or cargo keeps that word for itself".into()
        } else if ["lutin", "leptos", "serde", "wasm-bindgen"].contains(&package.as_str()) {
            "it depends on a crate of that name".into()
        } else {
            let capital = |word: &&str| word[..1].to_ascii_uppercase() + &word[1..];
            return Ok(Self { package, title: words.iter().map(capital).collect::<Vec<_>>().join(" ") });
        };
        Err(format!("a game cannot be called `{given}`: {fault}; choose another name with --name").into())
    }
}
