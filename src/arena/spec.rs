//! Who plays one side of a match, and its text form such as `cpu=386dx33,time=7s`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::limits;
use crate::engine::{Engine, Level, Limits, Playable};
use crate::pc::cpu::Cpu;

#[derive(Clone, Debug)]
pub struct Spec {
    text: String,
    pub contestant: Contestant,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contestant {
    Random,
    Level(Level),
    Modern(Search),
    /// A program that speaks UGI: its name, then its arguments.
    Outside(Search, Vec<String>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Search {
    pub limits: Limits,
    pub threads: Option<usize>,
    pub hash_mib: Option<usize>,
}

impl Search {
    pub fn engine<G: Playable>(self) -> Engine<G> {
        let mut engine = Engine::new();
        self.threads.into_iter().for_each(|threads| engine.set_threads(threads));
        self.hash_mib.into_iter().for_each(|mib| engine.set_hash_mib(mib));
        engine
    }
}

impl Spec {
    /// How many of the host's `cores` it keeps busy while it thinks.
    pub fn cores_used(&self, cores: usize) -> usize {
        match self.contestant {
            Contestant::Level(Level::Max) => cores,
            Contestant::Random | Contestant::Level(_) => 1,
            Contestant::Modern(search) | Contestant::Outside(search, _) => search.threads.unwrap_or(1),
        }
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Spec, String> {
        let text = text.trim();
        let contestant = if text.eq_ignore_ascii_case("random") {
            Contestant::Random
        } else {
            Fields::read(text)?.contestant()?
        };
        Ok(Spec { text: text.replace(char::is_control, " "), contestant })
    }
}

#[derive(Default)]
struct Fields {
    level: Option<Level>,
    cpu: Option<Cpu>,
    search: Search,
    command: Option<Vec<String>>,
}

impl Fields {
    fn read(mut text: &str) -> Result<Fields, String> {
        let mut fields = Fields::default();
        loop {
            let (key, rest) =
                text.split_once('=').ok_or("give random, or settings such as level=hard or nodes=5000")?;
            let key = key.trim().to_ascii_lowercase();
            // A command may hold commas, so it takes all that is left.
            let Some((value, rest)) = rest.split_once(',').filter(|_| key != "ugi") else {
                return fields.set(&key, rest.trim()).map(|()| fields);
            };
            fields.set(&key, value.trim())?;
            text = rest;
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let one_of = |names: &[&str]| format!("give one of {}", names.join(", "));
        match key {
            "level" => once(&mut self.level, Level::named(value).ok_or(one_of(&Level::ALL.map(Level::name)))),
            "cpu" => once(&mut self.cpu, Cpu::named(value).ok_or(one_of(&Cpu::ALL.map(Cpu::name)))),
            "nodes" => once(&mut self.search.limits.nodes, limits::nodes(value)),
            "depth" => once(&mut self.search.limits.depth, limits::depth(value)),
            "time" => once(&mut self.search.limits.time, limits::time(value)),
            "threads" => once(&mut self.search.threads, limits::threads(value)),
            "hash" => once(&mut self.search.hash_mib, limits::hash_mib(value)),
            "ugi" => once(&mut self.command, command_words(value)),
            _ => {
                Err("no such setting; there are level, nodes, depth, time, cpu, threads, hash and ugi"
                    .to_owned())
            }
        }
        .map_err(|cause| format!("{}: {cause}", key.escape_debug()))
    }

    fn contestant(self) -> Result<Contestant, &'static str> {
        let limits = limits::on_processor(self.search.limits, self.cpu.unwrap_or(Cpu::Host));
        let search = Search { limits, ..self.search };
        match (self.level, self.command) {
            (Some(_), _) if search != Search::default() => {
                Err("a level sets its own limits, threads and hash")
            }
            (Some(level), None) => Ok(Contestant::Level(level)),
            (Some(level), Some(command)) => {
                Ok(Contestant::Outside(Search { limits: limits_like(level), ..search }, command))
            }
            (None, _) if limits == Limits::default() => {
                Err("give a limit: nodes=, depth= or time=, before any ugi=, as in time=100ms,ugi=COMMAND")
            }
            (None, None) => Ok(Contestant::Modern(search)),
            (None, Some(command)) => Ok(Contestant::Outside(search, command)),
        }
    }
}

/// An outside engine knows no level, so it gets the effort that the level stands for.
fn limits_like(level: Level) -> Limits {
    let on_the_486 =
        |seconds| limits::on_processor(Limits::time(Duration::from_secs(seconds)), Cpu::I486Sx25);
    match level {
        Level::Easy => Limits::depth(1),
        Level::Normal => Limits::depth(2),
        Level::Hard => Limits::depth(3),
        Level::Expert => on_the_486(7),
        Level::Master => on_the_486(7 * 60),
        Level::Max => Limits::time(Duration::from_secs(2)),
    }
}

fn once<T>(slot: &mut Option<T>, value: Result<T, String>) -> Result<(), String> {
    slot.replace(value?).map_or(Ok(()), |_| Err("it is given twice".to_owned()))
}

fn command_words(command: &str) -> Result<Vec<String>, String> {
    // On Windows a backslash separates folders, and escapes nothing.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
    let words = shlex::split(&command).filter(|words| !words.is_empty());
    words.ok_or("give a command, with its quotes closed".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contestant(text: &str) -> Contestant {
        text.parse::<Spec>().unwrap().contestant
    }

    #[test]
    fn time_is_real_unless_a_processor_is_named() {
        let search = |limits| Contestant::Modern(Search { limits, ..Search::default() });
        assert_eq!(
            contestant("time=7s"),
            search(Limits { time: Some(Duration::from_secs(7)), ..Limits::default() })
        );
        assert_eq!(
            contestant("Time=7s, CPU=486sx25"),
            search(Limits { nodes: Some(3_290), ..Limits::default() })
        );
    }

    #[test]
    fn a_command_keeps_its_commas_and_quoted_spaces() {
        let Contestant::Outside(search, words) = contestant("depth=2,ugi='my engine' --x a,b=c") else {
            panic!()
        };
        assert_eq!(search.limits.depth, Some(2));
        assert_eq!(words, ["my engine", "--x", "a,b=c"]);
    }

    #[test]
    fn a_level_gives_an_outside_engine_the_same_effort() {
        assert_eq!(contestant("level=hard,ugi=x"), contestant("depth=3,ugi=x"));
        assert_eq!(contestant("level=master,ugi=x"), contestant("nodes=197400,ugi=x"));
    }

    #[test]
    fn a_mangled_spec_is_refused_or_has_a_limit() {
        for sample in
            ["level=hard,cpu=286", "cpu=386dx33,time=7s,threads=2,hash=8", "nodes=50,depth=3,ugi=a 'b c'"]
        {
            for bytes in crate::fuzz::mutations(sample.as_bytes()) {
                match String::from_utf8_lossy(&bytes).parse::<Spec>().map(|spec| spec.contestant) {
                    Ok(Contestant::Modern(search) | Contestant::Outside(search, _)) => {
                        assert_ne!(search.limits, Limits::default());
                    }
                    Ok(_) => {}
                    Err(cause) => assert!(!cause.contains(char::is_control), "{cause:?}"),
                }
            }
        }
    }

    #[test]
    fn a_bad_spec_is_refused_with_its_cause() {
        for (text, cause) in [
            ("", "give random"),
            ("nodes=0", "nodes: give a whole number from 1"),
            ("depth=-3", "depth: give a whole number from 1"),
            ("time=7", "time: give a time"),
            ("nodes=5,nodes=6", "twice"),
            ("speed=9", "no such setting"),
            ("cpu=286", "give a limit"),
            ("ugi=engine,time=1s", "before any ugi="),
            ("time=1s,ugi='open", "quotes"),
            ("level=hard,nodes=5", "its own limits"),
        ] {
            let refusal = text.parse::<Spec>().unwrap_err();
            assert!(refusal.contains(cause), "{text}: {refusal}");
        }
    }
}
