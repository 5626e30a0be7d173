use super::*;

/// Both sides step out and back.
const FOUR_PLIES: &str = "c3d3 g5f5 d3c3 f5g5\n";

#[test]
fn a_game_may_have_ten_thousand_plies_and_no_more() {
    let longest = FOUR_PLIES.repeat(2_500);
    assert_eq!(json("replay -", &longest)["moves"].as_array().unwrap().len(), 10_000);
    assert_bad_input("replay -", longest + "c3d3", "10000 plies at most");
}

#[test]
fn a_file_over_the_limit_is_refused_by_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    assert_bad_input(&format!("replay {}", quoted(file.path())), "", "64 MiB at most");
    assert_bad_input("replay -", vec![b'\n'; 65 << 20], "64 MiB at most");
}

#[test]
fn a_line_or_a_header_over_the_limit_is_refused() {
    assert_bad_input("replay -", " ".repeat(1 << 20) + "a1b2", "a line may have 1 MiB at most");
    assert_bad_input(
        "replay -",
        "[Event \"\"]".to_owned() + &"[Note \"\"]\n".repeat(200),
        "200 tags at most",
    );
}

#[test]
fn a_text_with_far_more_words_than_moves_is_given_up() {
    assert_bad_input("replay -", "a1b2 ".to_owned() + &"a ".repeat(50_000), "far more other text than moves");
    let post = format!("{}\n1. a1b2 i5h5\n", "Some words about this game.\n".repeat(1_000));
    assert_eq!(json("replay -", post)["moves"].as_array().unwrap().len(), 2);
}
