//! A level's text as a code that survives chat programs and links: `lutin1-`, then zlib in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const NAME: &str = "lutin";
const VERSION: u32 = 1;
/// The most bytes that a code may unpack to.
const MAX_BYTES: usize = 2_000_000;
/// Longer than the code of any text within the limit, with white space after every letter.
const MAX_TYPED: usize = 4 * MAX_BYTES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    NotACode,
    Newer,
    Damaged,
    TooLarge,
}

pub(crate) fn pack(text: &str) -> Result<String, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    Ok(format!("{NAME}{VERSION}-{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9))))
}

/// Reads a code, or a link that ends in one.
pub(crate) fn unpack(typed: &str) -> Result<String, Refusal> {
    if typed.len() > MAX_TYPED {
        return Err(Refusal::TooLarge);
    }
    // Chat programs break long words with spaces, some of them invisible, and soft hyphens.
    let is_gap = |c: char| {
        c.is_whitespace() || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let code = typed.rsplit('#').next().unwrap_or_default().replace(is_gap, "");
    let code = code.trim_matches(['`', '"', '<', '>', '.']);
    let (label, data) = code.split_once('-').ok_or(Refusal::NotACode)?;
    match label.to_ascii_lowercase().strip_prefix(NAME).and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Refusal::Newer),
        _ => return Err(Refusal::NotACode),
    }
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| Refusal::Damaged)?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Refusal::TooLarge,
            _ => Refusal::Damaged,
        })?;
    String::from_utf8(bytes).map_err(|_| Refusal::Damaged)
}
