//! Saying who is who. The player is "you", and any other side has its name.

use crate::app::text::Texts;
use crate::prelude::*;
use crate::rules::Side;

#[derive(Clone, Copy)]
pub struct Voice {
    pub texts: &'static Texts,
    /// The side of whoever reads. In a game between others there is none.
    pub reader: Option<Side>,
}

impl Voice {
    pub fn to(reader: Side, texts: &'static Texts) -> Voice {
        Voice { texts, reader: Some(reader) }
    }

    /// In a text about a move, `[a|b]` speaks of the mover and `<a|b>` of the opponent. It reads `a` if that side is
    /// the reader's, and else `b`, where `@` stands for the side's name.
    pub fn say(self, text: &str, mover: Side) -> String {
        self.choose(&self.choose(text, ['[', ']'], mover), ['<', '>'], mover.other())
    }

    fn choose(self, mut text: &str, [open, close]: [char; 2], side: Side) -> String {
        let mut said = String::new();
        while let Some((before, rest)) = text.split_once(open)
            && let Some((choice, after)) = rest.split_once(close)
            && let Some((direct, named)) = choice.split_once('|')
        {
            let chosen = if self.reader == Some(side) { direct } else { named };
            said += before;
            said += &chosen.replace('@', self.texts.play.sides[side.index()]);
            text = after;
        }
        said + text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::Language;

    #[test]
    fn the_reader_is_you_and_another_side_has_its_name() {
        let said = |reader| {
            Voice { texts: Texts::of(Language::English), reader }
                .say("<you|@> can take [your|@'s] ring", Side::Black)
        };
        assert_eq!(said(Some(Side::Black)), "White can take your ring");
        assert_eq!(said(Some(Side::White)), "you can take Black's ring");
        assert_eq!(said(None), "White can take Black's ring");
    }
}
