//! The project's own promises: the order of its folders, and docs that tell the truth.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FOLDERS: [&str; 13] = [
    "rules", "pc", "engine", "sheet", "record", "store", "database", "link", "live", "app", "arena", "host",
    "cli",
];

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| if path.is_dir() { files_under(&path, extension) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

#[test]
fn each_folder_uses_only_those_above_it_and_keeps_off_what_is_not_its_job() {
    for (index, folder) in FOLDERS.into_iter().enumerate() {
        let not_its_job: &[&str] = match folder {
            "rules" => &["std::time", "std::fs"],
            "pc" => &["crate::rules"],
            "link" | "live" | "app" => &["minifb", "rodio", "Instant", "SystemTime", "::now()"],
            "arena" => &["crate::app"],
            _ => &[],
        };
        let below = FOLDERS[index + 1..].iter().map(|later| format!("crate::{later}"));
        // A grouped import would hide its folders from this search.
        let forbidden: Vec<String> =
            below.chain(not_its_job.iter().chain(&["crate::{"]).map(|&text| text.to_owned())).collect();
        for path in files_under(&Path::new("src").join(folder), "rs") {
            let source = read(&path);
            assert_eq!(forbidden.iter().find(|&text| source.contains(text)), None, "{}", path.display());
        }
    }
}

/// The files of its own folder that a file imports from by name.
fn siblings_used_by(path: &Path) -> Vec<PathBuf> {
    // A `mod.rs` stands for its folder, among the files of the folder above.
    let (source, folder) =
        (read(path), path.ancestors().nth(1 + usize::from(path.ends_with("mod.rs"))).unwrap());
    let uses = source.split("\nuse super::").skip(1).map(|rest| rest.split(';').next().unwrap());
    let items =
        uses.flat_map(|list| list.strip_prefix('{').map_or(vec![list], |inner| inner.split(',').collect()));
    let names = items.filter_map(|item| item.split([':', '}']).next()).map(str::trim);
    let files = names.flat_map(|name| [folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs")]);
    files.filter(|file| file.exists()).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for path in files_under(Path::new("src"), "rs") {
        let (mut reached, mut next) = (Vec::new(), siblings_used_by(&path));
        while let Some(file) = next.pop() {
            if !reached.contains(&file) {
                next.extend(siblings_used_by(&file));
                reached.push(file);
            }
        }
        assert!(!reached.contains(&path), "{} is in a circle among {reached:#?}", path.display());
    }
}

#[test]
fn only_the_four_lists_of_games_name_one_in_shared_code() {
    let is_shared = |path: &PathBuf| {
        let own = ["abalone", "yinsh", "text", "tests", "tests.rs"];
        !path.strip_prefix(ROOT).unwrap().iter().any(|part| own.iter().any(|&name| part == name))
    };
    let names_a_game = |path: &PathBuf| {
        let source = read(path);
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let outside_quotes = lines.flat_map(|line| line.split('"').step_by(2));
        let mut words =
            outside_quotes.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != ':'));
        let is_a_name = |word: &str| {
            word.split("::").any(|part| ["Abalone", "Yinsh"].contains(&part))
                || ["abalone::", "yinsh::"].iter().any(|module| word.contains(module))
        };
        words.any(is_a_name) || code.contains("mod yinsh;")
    };
    let mut found: Vec<PathBuf> = files_under(Path::new("src"), "rs").into_iter().filter(is_shared).collect();
    found.retain(names_a_game);
    found.sort();
    let lists = ["app/games/mod.rs", "engine/games/mod.rs", "record/games.rs", "rules/mod.rs"];
    assert_eq!(found, lists.map(|list| Path::new(ROOT).join("src").join(list)));
}

#[test]
fn each_test_that_the_fidelity_page_names_exists() {
    let tests: String = files_under(Path::new("tests"), "rs").iter().map(read).collect();
    let page = read("docs/fidelity.md");
    let names: Vec<&str> = page
        .lines()
        .filter_map(|line| line.strip_suffix("` |")?.rsplit('`').next())
        .filter(|name| name.contains('_'))
        .collect();
    assert!(names.len() > 50);
    for name in names {
        assert!(tests.contains(&format!("fn {name}()")), "{name}");
    }
}

#[test]
fn each_link_in_the_docs_leads_to_a_file_and_to_its_heading() {
    for page in files_under(Path::new("docs"), "md")
        .into_iter()
        .chain(["README.md", "CHANGELOG.md"].map(|name| Path::new(ROOT).join(name)))
    {
        let text = read(&page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let has_heading = || read(&file).lines().filter_map(anchor_of).any(|each| each == anchor);
            assert!(file.exists() && (anchor.is_empty() || has_heading()), "{}: {link}", page.display());
        }
    }
}

fn anchor_of(line: &str) -> Option<String> {
    let heading = line.strip_prefix('#')?.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    Some(heading.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', ""))
}

#[test]
#[cfg(unix)]
fn each_command_in_the_reference_pages_runs_as_written() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(Path::new(ROOT).join("tests"), folder.path().join("tests")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_abalone")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    for page in
        ["commands", "records", "formats", "timing", "studies"].map(|name| read(format!("docs/{name}.md")))
    {
        let page = page.replace("\\\n", "");
        for line in page.split("```sh\n").skip(1).flat_map(|rest| rest.split("```").next().unwrap().lines()) {
            let output = std::process::Command::new("sh")
                .args(["-c", line])
                .env("PATH", &path)
                .current_dir(&folder)
                .output()
                .unwrap();
            assert!(
                output.status.success() && !output.stdout.is_empty(),
                "{line}: {}",
                String::from_utf8_lossy(&output.stderr)
            );
        }
    }
}

#[test]
fn the_page_of_commands_has_a_row_for_each_option_of_the_program() {
    let options_in = |text: &str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        words.filter(|word| word.starts_with("--") && !word.starts_with("---")).map(str::to_owned).collect()
    };
    let help = String::from_utf8(crate::support::abalone(&["-h"]).output().unwrap().stdout).unwrap();
    let lines = help.lines().map(str::trim).filter(|line| line.starts_with("--"));
    let mut real: Vec<String> = lines.map(|line| options_in(line).remove(0)).collect();
    let page = read("docs/commands.md");
    let rows = page.split("\n## script").next().unwrap().lines().filter(|line| line.starts_with("| `--"));
    let mut listed: Vec<String> = rows.flat_map(|row| options_in(row.split('|').nth(1).unwrap())).collect();
    real.sort();
    listed.sort();
    assert_eq!(listed, real);
}
