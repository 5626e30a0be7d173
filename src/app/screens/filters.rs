//! Setting a filter on the games, and saying what it is. Menu 5 and the explorer share it.

use alloc::collections::BTreeMap;
use core::cmp::Reverse;

use crate::app::context::{Context, View};
use crate::app::games::table::title_of;
use crate::app::text::{Label, Texts, fill};
use crate::app::ui::dialogs::{Choice, Offer, Prompt};
use crate::app::ui::screen::{Handler, Next};
use crate::database::{Database, Date, Filter, Role, Summary, Verdict, Who};
use crate::engine::{Level, Skill, Strength};
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind, NamedStart, Side};
use crate::sheet::{Player, Seat};

/// A search finds the others.
const MOST_PLAYERS: usize = 200;

/// Gives what the screen below does with a new filter.
pub type Apply = fn(Filter) -> Handler;

#[derive(Clone, Copy)]
pub enum Subject {
    Player,
    Side,
    Result,
    Game,
    Layout,
    Date,
}

/// The lines of a choice, each with the filter that it gives and perhaps its number of games.
struct Offers(Vec<(String, Option<usize>, Filter)>);

impl Subject {
    pub const ALL: [Subject; 6] = {
        use Subject::*;
        [Player, Side, Result, Game, Layout, Date]
    };

    pub fn name(self) -> &'static str {
        ["filter-player", "filter-side", "filter-result", "filter-game", "filter-layout", "filter-date"]
            [self as usize]
    }

    pub fn label(self, texts: &'static Texts) -> &'static Label {
        &texts.actions.filters[self as usize]
    }

    /// Where there may be many values, it offers those that some game has, among those of the other filters.
    pub fn choose(self, filter: &Filter, database: &Database, view: &View, apply: Apply) -> Next {
        let texts = view.texts;
        let mut open = filter.clone();
        match self {
            Subject::Player => open.who = None,
            Subject::Side => open.side = None,
            Subject::Result => open.verdict = None,
            Subject::Game => open.game = None,
            Subject::Layout => open.layout = None,
            Subject::Date => (open.since, open.until) = (None, None),
        }
        let games = |filter: &Filter| {
            database.select(filter, Role::Variant).into_iter().map(|row| database.summary(row))
        };
        let mut offers = Offers(vec![(texts.database.any[self as usize].to_owned(), None, open.clone())]);
        let mut offer = |label: &str, count, change: &dyn Fn(&mut Filter)| {
            let mut filter = open.clone();
            change(&mut filter);
            offers.0.push((label.to_owned(), count, filter));
        };
        match self {
            Subject::Player => {
                offer(texts.database.mine, None, &|filter| filter.who = Some(Who::Me));
                // Wins and sides are those of the player who is being chosen.
                for (name, count) in players(games(&Filter { side: None, verdict: None, ..open.clone() })) {
                    offer(&texts.player(name), Some(count), &|filter| {
                        filter.who = Some(Who::Named(name.to_owned()))
                    });
                }
            }
            Subject::Side => {
                for side in Side::BOTH {
                    offer(texts.database.sides[side.index()], None, &|filter| filter.side = Some(side));
                }
            }
            Subject::Result => {
                for verdict in Verdict::ALL {
                    offer(&verdict_text(verdict, &open, texts), None, &|filter| {
                        filter.verdict = Some(verdict)
                    });
                }
            }
            Subject::Game => {
                for game in GameKind::ALL {
                    offer(&title_of(game), None, &|filter| filter.game = Some(game));
                }
            }
            Subject::Layout => {
                for (layout, count) in layouts(games(&open)) {
                    offer(texts.layout(layout), Some(count), &|filter| filter.layout = Some(layout));
                }
            }
            Subject::Date => {
                for (&year, &count) in
                    counts(games(&open).filter_map(|game| Some(game.date?.year))).iter().rev()
                {
                    let date = Some(Date { year, month: 0, day: 0 });
                    offer(&year.to_string(), Some(count), &|filter| {
                        (filter.since, filter.until) = (date, date)
                    });
                }
            }
        }
        let (mut offers, selected) = offers.finish(filter, apply);
        if matches!(self, Subject::Date) {
            let ask = move |context: &mut Context| ask_for_a_date(open, false, "", apply, context);
            offers.push(Offer::new(texts.database.other_dates, Handler::plain(ask)));
        }
        Next::open(Choice::new(self.label(texts).full, offers, selected))
    }
}

impl Offers {
    /// With the place of the one that is in force.
    fn finish(self, filter: &Filter, apply: Apply) -> (Vec<Offer>, usize) {
        let selected = self.0.iter().position(|offer| offer.2 == *filter).unwrap_or(0);
        let offer = |(label, count, filter): (String, Option<usize>, Filter)| Offer {
            sign: count.map(|count| count.to_string()).unwrap_or_default(),
            ..Offer::new(&label, apply(filter))
        };
        (self.0.into_iter().map(offer).collect(), selected)
    }
}

pub fn choose_collection(filter: &Filter, view: &View, apply: Apply) -> Next {
    let with = |collection| Filter { collection, ..filter.clone() };
    let mut offers = Offers(vec![(view.texts.database.all_games.to_owned(), None, with(None))]);
    for each in view.database.collections() {
        offers.0.push((each.name.clone(), Some(each.games), with(Some(each.name))));
    }
    let (offers, selected) = offers.finish(filter, apply);
    Next::open(Choice::new(view.texts.actions.collections.full, offers, selected))
}

/// Asks for the first day, and then for the last. Either may be left empty.
fn ask_for_a_date(filter: Filter, is_last: bool, typed: &str, apply: Apply, context: &Context) -> Next {
    let is_day_first = context.texts().load.date_format.starts_with('D');
    let on_accept = move |text: String| {
        let mut filter = filter.clone();
        let day_first = text.trim().rsplit('/').collect::<Vec<_>>().join("/");
        let date = Date::parse(&text).or(Date::parse(&day_first).filter(|_| is_day_first));
        if date.is_none() && !text.trim().is_empty() {
            return Handler::plain(move |context| {
                context.refuse(context.texts().database.bad_date);
                ask_for_a_date(filter, is_last, &text, apply, context)
            });
        }
        if is_last {
            return apply(Filter { until: date, ..filter });
        }
        filter.since = date;
        Handler::plain(move |context| ask_for_a_date(filter, true, "", apply, context))
    };
    Next::open(Prompt::leading_to(
        context.texts().database.date_prompts[usize::from(is_last)],
        typed,
        10,
        Box::new(on_accept),
    ))
}

fn counts<T: Ord>(values: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts
}

/// Those with the most games first.
fn players<'a>(games: impl Iterator<Item = &'a Summary>) -> Vec<(&'a str, usize)> {
    let names = games.flat_map(|game| {
        let [black, white] = Side::BOTH.map(|side| game.name(side));
        [Some(black), Some(white).filter(|&white| white != black)]
    });
    let mut players: Vec<_> = counts(names.flatten().filter(|&name| name != "?")).into_iter().collect();
    players.sort_unstable_by_key(|&(name, count)| (Reverse(count), name));
    players.truncate(MOST_PLAYERS);
    players
}

fn layouts<'a>(games: impl Iterator<Item = &'a Summary>) -> Vec<(NamedStart, usize)> {
    let mut starts = BTreeMap::new();
    for game in games {
        starts.entry(game.start.key()).or_insert((game.start, 0)).1 += 1;
    }
    let starts: Vec<_> = starts.into_values().map(|(start, count)| (start.symmetric_key(), count)).collect();
    let with_count = |layout: NamedStart| {
        let key = AnyPosition::parse(layout.game, layout.text, layout.game.max_win()).ok()?.symmetric_key();
        Some((layout, starts.iter().filter(|start| start.0 == key).map(|start| start.1).sum()))
    };
    NamedStart::all().filter_map(with_count).filter(|&(_, count)| count > 0).collect()
}

/// The text finds the computer and a nameless person by what the screen calls them.
pub fn with_synonyms(mut filter: Filter, texts: &Texts) -> Filter {
    filter.synonyms.clear();
    if !filter.text.is_empty() {
        let strengths = Level::ALL.map(Strength::Level).into_iter().chain(Skill::all().map(Strength::Skill));
        let seats = strengths.map(|strength| Seat::new(Player::Computer, strength)).chain([Seat::default()]);
        let names = seats.map(|seat| seat.record_name());
        filter.synonyms = names.filter(|name| filter.finds(&texts.player(name))).collect();
    }
    filter
}

/// Wins and losses are those of whoever is looked for.
fn verdict_text(verdict: Verdict, filter: &Filter, texts: &Texts) -> String {
    let place = Verdict::ALL.iter().position(|&each| each == verdict).unwrap_or(0);
    let name = match &filter.who {
        Some(Who::Named(name) | Who::Like(name)) => texts.player(name),
        None if !filter.text.is_empty() => format!("\"{}\"", filter.text),
        _ if place < 2 => return texts.database.own_verdicts[place].to_owned(),
        _ => String::new(),
    };
    fill(texts.database.verdicts[place], &[&name])
}

/// A few words for each part of it that is set.
pub fn describe(filter: &Filter, texts: &Texts) -> Vec<String> {
    let words = &texts.database;
    let [since, until] =
        [filter.since, filter.until].map(|date| date.map(|date| date.text(texts.load.date_format)));
    let is_one_date = since == until;
    let parts = [
        filter.collection.clone(),
        (!filter.text.is_empty()).then(|| fill(words.searched, &[&filter.text])),
        filter.who.as_ref().map(|who| match who {
            Who::Me => words.mine.to_owned(),
            Who::Named(name) | Who::Like(name) => texts.player(name),
        }),
        filter.side.map(|side| words.sides[side.index()].to_owned()),
        filter.verdict.map(|verdict| verdict_text(verdict, filter, texts)),
        filter.game.map(title_of),
        filter.layout.map(|layout| texts.layout(layout).to_owned()),
        since.map(|date| if is_one_date { date } else { fill(words.since, &[&date]) }),
        until.filter(|_| !is_one_date).map(|date| fill(words.until, &[&date])),
        filter.position.map(|_| words.at_position.to_owned()),
    ];
    parts.into_iter().flatten().collect()
}
