//! `replay --gif`.

use std::fs;
use std::path::Path;

use super::*;

/// An animation as a browser plays it.
struct Played {
    size: (usize, usize),
    /// In hundredths of a second.
    delays: Vec<u16>,
    /// Red, green and blue, for each pixel of the last picture.
    last: Vec<[u8; 3]>,
}

fn play(file: &Path) -> Played {
    let mut options = ::gif::DecodeOptions::new();
    options.set_color_output(::gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(fs::File::open(file).unwrap()).unwrap();
    let size = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut played = Played { size, delays: Vec::new(), last: vec![[1, 2, 3]; size.0 * size.1] };
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        played.delays.push(frame.delay);
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            played.last[(top + index / width) * size.0 + left + index % width] =
                [pixel[0], pixel[1], pixel[2]];
        }
    }
    played
}

/// The width of a screenshot, and its pixels.
fn screenshot(file: &Path) -> (usize, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(file).unwrap())).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut samples).unwrap().width as usize, samples)
}

#[test]
fn a_hundred_plies_move_in_under_a_megabyte_and_end_on_the_board_that_the_program_shows() {
    let folder = tempfile::tempdir().unwrap();
    let [gif, png] = ["game.gif", "last.png"].map(|name| folder.path().join(name));
    for game in ["abalone", "yinsh"] {
        let record = quoted(&folder.path().join(game));
        text(
            &format!("match --game {game} --a depth=1 --b depth=1 --games 1 --max-plies 100 --out {record}"),
            "",
        );
        let plies = json(&format!("replay {record}"), "")["moves"].as_array().unwrap().len();
        for (look, size) in [("blocks", (720, 540)), ("round", (640, 480))] {
            text(&format!("replay {record} --gif {} --pieces {look}", quoted(&gif)), "");
            let (played, bytes) = (play(&gif), fs::metadata(&gif).unwrap().len() as usize);
            assert!(plies > 40 && bytes < plies * 10_000, "{game} {look}: {bytes} bytes for {plies} plies");
            assert_eq!((played.size, played.delays.last()), (size, Some(&500)));
            // Browsers slow a shorter delay down.
            assert!(played.delays.len() > 2 * plies && played.delays.iter().all(|&delay| delay >= 2));

            text(
                &format!("script --load {record} --keys do:replay --pieces {look} --png {}", quoted(&png)),
                "",
            );
            let (width, shown) = screenshot(&png);
            // Every 20th line of the adapter begins a row, and fills it. The keys are beside the board.
            for line in (0..380).step_by(20) {
                let row = &played.last[line * size.1 / 400 * width..][..width * 62 / 80];
                assert_eq!(
                    row.as_flattened(),
                    &shown[3 * line * width..][..3 * row.len()],
                    "{game} {look} {line}"
                );
            }
        }
    }
}

#[test]
fn the_language_and_the_index_choose_what_is_drawn_and_no_game_is_guessed() {
    let folder = tempfile::tempdir().unwrap();
    let gif = folder.path().join("game.gif");
    let (line, games) = (format!("replay - --gif {}", quoted(&gif)), crate::support::CLUB);
    assert_bad_input(&line, games, "5 games: choose one with --index");
    assert!(!gif.exists());
    let last = |options: &str| {
        text(&format!("{line} {options}"), games);
        play(&gif).last
    };
    let usual = last("--index 1");
    assert!(
        usual == last("--index 1 --lang fr")
            && usual != last("--index 1 --lang en")
            && usual != last("--index 3")
    );
    assert_bad_usage("replay - --pieces round", "--gif");
    assert_bad_usage(&format!("{line} --json"), "cannot be used with");
}

#[test]
fn only_a_gif_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("game.txt");
    fs::write(&record, "a1b2 i5h5").unwrap();
    assert_bad_input(&format!("replay {0} --gif {0}", quoted(&record)), "", "is no GIF");
    assert_eq!(fs::read_to_string(&record).unwrap(), "a1b2 i5h5");
    assert_bad_input(&format!("replay - --gif {}", quoted(folder.path())), "a1b2", "cannot write");
}
