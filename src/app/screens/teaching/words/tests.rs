use super::*;
use crate::app::screens::teaching::verdict::{comment, is_praised};
use crate::app::text::Texts;
use crate::app::ui::canvas::wrap;
use crate::app::ui::zones::{HEADING, PROMPT};
use crate::engine::reason::tests::lively_judgements;
use crate::rules::with_game;
use crate::store::settings::Language;

/// What a side's name takes of a line.
const NAME_WIDTH: i32 = 8;

/// Each with the width and the number of its lines.
fn sentences(judgement: &Judgement, voice: Voice) -> Vec<(String, i32, usize)> {
    let Judgement { before, played, best, fault } = judgement;
    let mut sentences = vec![
        (voice.merits(before, best), PROMPT.width, 2),
        (
            voice.of_reasons(before, best, reason::merits(before, best).first().copied().as_slice()),
            PROMPT.width,
            1,
        ),
        (voice.better(judgement), PROMPT.width, 1),
        (voice.warning(before.game(), Side::White, &before.threats(Side::White)), PROMPT.width, 1),
        (voice.deed(before, played.first()), PROMPT.width - NAME_WIDTH, 1),
    ];
    sentences.extend(match fault {
        Some(_) => [
            (voice.heading(judgement), HEADING.width - NAME_WIDTH, 1),
            (voice.fault(judgement), PROMPT.width, 1),
        ],
        None => [
            (comment(judgement, voice), PROMPT.width - NAME_WIDTH, 1),
            (voice.gist(judgement), PROMPT.width, 1),
        ],
    });
    sentences
}

#[test]
fn every_sentence_fits_its_place_in_each_language_and_for_each_reader() {
    let readers = [None, Some(Side::Black), Some(Side::White)];
    let voices =
        Language::ALL.map(|language| readers.map(|reader| Voice { texts: Texts::of(language), reader }));
    let mut misfits = std::collections::BTreeSet::new();
    for kind in GameKind::ALL {
        for judgement in with_game!(kind, G => lively_judgements::<G>(2_000, 400)) {
            for (sentence, width, lines) in
                voices.as_flattened().iter().flat_map(|&voice| sentences(&judgement, voice))
            {
                if wrap(&sentence, width).len() > lines || sentence.contains(['{', '|', '@']) {
                    misfits.insert(sentence);
                }
            }
        }
    }
    assert!(misfits.is_empty(), "{misfits:#?}");
}

#[test]
fn no_move_is_praised_in_a_lost_game_or_far_below_the_best() {
    // The falls that turn an even chance into 45%: each game's scale, times the logarithm of 55 over 45.
    for (kind, largest_fall) in [(GameKind::Abalone, 19), (GameKind::Yinsh, 33)] {
        let judgements = with_game!(kind, G => lively_judgements::<G>(2_000, 400));
        let praised: Vec<&Judgement> = judgements.iter().filter(|each| is_praised(each)).collect();
        assert!(praised.len() > 200);
        for each in praised {
            assert!(each.chance().percent() >= 5 && each.loss() <= largest_fall, "{each:?}");
        }
    }
}

#[test]
fn a_move_that_scores_is_said_to_whatever_the_verdict() {
    let voice = Voice { texts: Texts::of(Language::English), reader: None };
    for kind in GameKind::ALL {
        let judgements = with_game!(kind, G => lively_judgements::<G>(2_000, 400));
        let scoring: Vec<&Judgement> =
            judgements.iter().filter(|each| each.before.scores(each.played.first())).collect();
        assert!(scoring.iter().any(|each| each.fault.is_some()));
        for each in scoring {
            let said = if each.fault.is_some() { voice.fault(each) } else { voice.gist(each) };
            assert!(["scores", "ejects", "makes a", "win"].iter().any(|word| said.contains(word)), "{said}");
        }
    }
}
