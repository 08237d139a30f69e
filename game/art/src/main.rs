//! Makes Mosswood's PNGs in `public/` from the text in `sources/` and the painting code here.

mod backdrops;
mod canvas;
mod indexed;
mod logo;
mod masonry;
mod nature;
mod noise;
mod palette;
mod props;
mod scenes;
mod sources;
mod terrain;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use canvas::Canvas;
use sources::Sources;

fn main() -> ExitCode {
    match write_pictures() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn write_pictures() -> Result<(), Box<dyn Error>> {
    let pictures = pictures()?;
    let mut bytes = 0;
    for (path, picture) in &pictures {
        let describe = |error: &dyn Error| format!("{}: {error}", path.display());
        let file = indexed::encode(picture).map_err(|error| describe(&*error))?;
        fs::write(path, &file).map_err(|error| describe(&error))?;
        bytes += file.len();
    }
    println!("wrote {} pictures, {bytes} bytes", pictures.len());
    Ok(())
}

/// Every picture of the game, with the path where it belongs.
fn pictures() -> Result<Vec<(PathBuf, Canvas)>, String> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let public = here.join("../../public");
    let sources = Sources::read(&here.join("sources"))?;
    let drawn = sources
        .sheets
        .iter()
        .filter(|(_, sheet)| sheet.is_exported)
        .map(|(name, sheet)| (name.as_str(), Canvas::sheet(&sheet.frames, sheet.columns)));
    Ok(drawn
        .chain(terrain::all(&sources))
        .chain(props::all(&sources))
        .chain(backdrops::all())
        .chain(scenes::all(&sources))
        .chain([("logo", logo::logo(&sources))])
        .map(|(name, picture)| (public.join(format!("art/{name}.png")), picture))
        .chain([(public.join("icon.png"), logo::icon(&sources))])
        .collect())
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn committed_pngs_have_the_pixels_of_their_sources() {
        for (path, picture) in pictures().unwrap() {
            let stale = format!("{} is stale: run mosswood-art", path.display());
            let mut decoder = png::Decoder::new(Cursor::new(fs::read(&path).expect(&stale)));
            decoder.set_transformations(png::Transformations::ALPHA);
            let mut reader = decoder.read_info().unwrap();
            let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
            let info = reader.next_frame(&mut bytes).unwrap();
            let pixels = bytes.chunks(4).map(|p| (p[3] > 0).then_some([p[0], p[1], p[2]]));
            assert_eq!(info.width, picture.width as u32, "{stale}");
            assert!(pixels.eq(picture.pixels), "{stale}");
        }
    }
}
