//! The options that choose among games.

use crate::cli::failure::Failure;
use crate::cli::options::one_of;
use crate::database::{Database, Date, Filter, Verdict, Who};
use crate::rules::{Outcome, Side};

const RESULTS: [&str; 10] = ["win", "loss", "black", "white", "draw", "none", "1-0", "0-1", "1/2-1/2", "*"];

#[derive(clap::Args)]
#[command(next_help_heading = "Which games")]
pub struct Filters {
    /// A player has this in their name, in any case and with any accents
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// --player is the whole name
    #[arg(long, requires = "player")]
    exact: bool,
    /// A person has played it with this data folder
    #[arg(long, conflicts_with = "player")]
    mine: bool,
    /// That player had this side
    #[arg(long, ignore_case = true, value_parser = one_of(["black", "white"], |name| Side::named(&name.to_lowercase())))]
    side: Option<Side>,
    /// Its result. win and loss are that player's; 1-0 is a win for the side that opens
    #[arg(long, ignore_case = true, value_parser = RESULTS)]
    result: Option<String>,
    /// This is in a name or in the event, or in the name of the file if there is no event
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
    /// It was played on or after this date: 2019, 2019-03 or 2019-03-02
    #[arg(long, value_name = "DATE", value_parser = date)]
    since: Option<Date>,
    /// It was played on or before this date
    #[arg(long, value_name = "DATE", value_parser = date)]
    until: Option<Date>,
    /// It is in this collection
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
}

fn date(text: &str) -> Result<Date, &'static str> {
    Date::parse(text).ok_or("a date is written as 2019, 2019-03 or 2019-03-02")
}

impl Filters {
    pub fn of(&self, database: &Database) -> Result<Filter, Failure> {
        let who = match self.player.clone() {
            Some(name) => Some(if self.exact { Who::Named(name) } else { Who::Like(name) }),
            None => self.mine.then_some(Who::Me),
        };
        let verdict = self.result.as_ref().map(|result| match result.to_lowercase().as_str() {
            "win" => Verdict::Won,
            "loss" => Verdict::Lost,
            "1-0" => Verdict::WonByOpener(true),
            "0-1" => Verdict::WonByOpener(false),
            "1/2-1/2" => Verdict::Ended(Outcome::Draw),
            name => Outcome::named(name).map_or(Verdict::Unfinished, Verdict::Ended),
        });
        if who.is_none() && (self.side.is_some() || matches!(verdict, Some(Verdict::Won | Verdict::Lost))) {
            return Err(Failure::input("--side, --result win and --result loss need --player or --mine"));
        }
        if let Some(name) = self.collection.as_ref().filter(|name| database.volumes(name).is_empty()) {
            let names: Vec<String> = database.collections().into_iter().map(|each| each.name).collect();
            let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            return Err(Failure::input(format!("there is no collection {name}; there are: {known}")));
        }
        Ok(Filter {
            collection: self.collection.clone(),
            text: self.search.clone().unwrap_or_default(),
            who,
            side: self.side,
            verdict,
            since: self.since,
            until: self.until,
            ..Filter::default()
        })
    }
}
