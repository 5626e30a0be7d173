//! The project's own promises: the order of its folders, and docs that tell the truth.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FOLDERS: [&str; 10] =
    ["rules", "engine", "sheet", "record", "pc", "store", "app", "arena", "host", "cli"];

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
            "pc" => &["crate::rules", "crate::engine"],
            "app" => &["minifb", "rodio", "Instant", "SystemTime", "::now()"],
            "arena" => &["crate::app"],
            "host" => &["crate::rules"],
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
fn each_link_in_the_docs_leads_to_a_file() {
    for page in files_under(Path::new("docs"), "md").into_iter().chain([Path::new(ROOT).join("README.md")]) {
        for link in read(&page).split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                link.starts_with("http") || page.parent().unwrap().join(link).exists(),
                "{}: {link}",
                page.display()
            );
        }
    }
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
