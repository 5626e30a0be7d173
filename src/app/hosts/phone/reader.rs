//! Reads the cells of a picture back as lines of text, so that a phone says just what the screen does.

use super::outline::{Field, Line, Outline, Panel, Span};
use crate::app::text::Texts;
use crate::app::ui::canvas::{Area, Canvas, Part};
use crate::app::ui::zones;
use crate::pc::mouse::Pointer;
use crate::pc::vga::{Cell, Colour};
use crate::prelude::*;

/// The frames and rules, which are read as blanks.
const STROKES: &str = "═║╔╗╚╝─│";
/// So many blanks set two fields apart.
const GAP: usize = 3;

#[derive(Clone, Copy)]
struct Letter {
    character: char,
    ink: Colour,
    paper: Colour,
}

pub struct Reader<'a> {
    canvas: &'a Canvas,
    /// Whether its buttons can be touched.
    is_live: bool,
    /// The pictures and frames that are in sight, the topmost last.
    panels: Vec<(Area, Part)>,
}

/// A part of the screen to read.
#[derive(Clone, Copy)]
struct Region<'a> {
    area: Area,
    paper: Colour,
    covers: &'a [(Area, Part)],
}

fn encloses(outer: Area, inner: Area) -> bool {
    inner.within(outer) == inner
}

fn is_covered(covers: &[(Area, Part)], x: i32, y: i32) -> bool {
    covers.iter().any(|(cover, _)| cover.contains(x, y))
}

fn spans_of(letters: &[Letter], paper: Colour) -> Vec<Span> {
    let runs = letters.chunk_by(|one, next| (one.ink, one.paper) == (next.ink, next.paper));
    let span = |run: &[Letter]| Span {
        text: run.iter().map(|letter| letter.character).collect(),
        ink: run[0].ink.into(),
        paper: (run[0].paper != paper).then(|| run[0].paper.into()),
    };
    runs.map(span).collect()
}

/// The stretches of `letters` that have no `gap` of blanks in them.
fn fields_of(letters: &[Letter], paper: Colour, gap: usize) -> Vec<Field> {
    let is_inked = |&index: &usize| letters[index].character != ' ' || letters[index].paper != paper;
    let inked: Vec<usize> = (0..letters.len()).filter(is_inked).collect();
    let stretches = inked.chunk_by(|one, next| next - one <= gap);
    let field = |stretch: &[usize]| Field {
        spans: spans_of(&letters[stretch[0]..=stretch[stretch.len() - 1]], paper),
        columns: None,
    };
    stretches.map(field).collect()
}

impl<'a> Reader<'a> {
    pub fn new(canvas: &'a Canvas, is_live: bool) -> Reader<'a> {
        let mut panels: Vec<(Area, Part)> = Vec::new();
        for &(area, part) in canvas.parts() {
            let is_panel =
                matches!(part, Part::Stage | Part::Aside | Part::Figure | Part::Frame | Part::Reading);
            let is_on_stage =
                panels.iter().any(|&(below, part)| part == Part::Stage && encloses(below, area));
            if is_panel && !is_on_stage {
                panels.retain(|&(below, _)| !encloses(area, below));
                panels.push((area, part));
            }
        }
        Reader { canvas, is_live, panels }
    }

    pub fn outline(&self, texts: &Texts) -> Outline {
        let mut outline = Outline { picture: self.canvas.vga().clone(), ..Outline::default() };
        let status = self.letter(0, zones::STATUS.y).paper;
        let headings = self.marked(Area::SCREEN).filter(|&(_, part)| part == Part::Heading);
        let heading = headings.map(|(area, _)| area).min_by_key(|area| area.y);
        if let Some(heading) = heading {
            let paper = if heading == zones::STATUS { status } else { Colour::Black };
            outline.messages = self.text_lines(Region { area: heading, paper, covers: &[] });
            for (x, y) in heading.cells() {
                outline.picture.set(x, y, Cell { code: b' ', attribute: Colour::Black.on(Colour::Black) });
            }
        }
        outline.messages.extend(self.text_lines(Region {
            area: zones::MESSAGES,
            paper: Colour::Black,
            covers: &[],
        }));
        if heading != Some(zones::STATUS) {
            outline.caption = self.lines(Region { area: zones::STATUS, paper: status, covers: &[] });
        }

        let bare = zones::DESK.cells().find(|&(x, y)| !is_covered(&self.panels, x, y));
        let desk = bare.map_or(Colour::Black, |(x, y)| self.letter(x, y).paper);
        let unframed = self.text_lines(Region { area: zones::DESK, paper: desk, covers: &self.panels });
        outline.panels.push(Panel { lines: unframed, ..Panel::default() });
        for (index, &(area, part)) in self.panels.iter().enumerate() {
            let figure = Panel { figure: Some(area), ..Panel::default() };
            let frame = || self.frame(area, &self.panels[index + 1..], texts);
            match part {
                Part::Stage => outline.stage = Some(figure),
                Part::Reading => outline.stage = Some(frame()),
                Part::Aside => outline.aside = Some(area),
                Part::Figure => outline.panels.push(figure),
                _ => outline.panels.push(frame()),
            }
        }
        outline
            .panels
            .retain(|panel| panel.figure.is_some() || !panel.title.is_empty() || !panel.lines.is_empty());
        outline
    }

    /// What stands in its bottom edge tells about the whole, and so comes first.
    fn frame(&self, area: Area, covers: &[(Area, Part)], texts: &Texts) -> Panel {
        let region = |area: Area| Region { area, paper: Colour::Blue, covers };
        let top = self.letters(region(area.row(0)), area.row(0));
        let title = top.iter().map(|letter| letter.character).collect::<String>().trim().to_owned();
        let mut lines = self.lines(region(area.row(area.height - 1)));
        lines.extend(self.lines(region(area.inset(1, 1))));
        // The keys have left their frame, and become buttons.
        Panel { figure: None, title: if title == texts.keys.title { String::new() } else { title }, lines }
    }

    /// The lines of lists in the order that they were drawn, and between them the other rows.
    fn lines(&self, region: Region) -> Vec<Line> {
        let listed = self.listed(region.area);
        let (mut lines, mut unread) = (Vec::new(), region.area);
        for &area in &listed {
            let above = Area { height: (area.y - unread.y).max(0), ..unread };
            let text = self.text_lines(Region { area: above, ..region });
            let ends_a_group = above.height > 0 && (!lines.is_empty() || !text.is_empty());
            lines.extend(text);
            lines.extend(ends_a_group.then(|| Line::blank(region.paper)));
            unread = unread.below((area.y + 1 - unread.y).max(0));
            lines.push(self.list_line(region, area, &listed));
        }
        lines.extend(self.text_lines(Region { area: unread, ..region }));
        lines
    }

    /// A button within a line is left out, since no finger could tell the two apart.
    fn listed(&self, within: Area) -> Vec<Area> {
        let marked = self.marked(within).filter(|&(_, part)| part == Part::Line).map(|(area, _)| area);
        let mut listed: Vec<Area> = Vec::new();
        for area in self.canvas.buttons().iter().map(|&(area, _)| area).chain(marked) {
            if area.height == 1 && encloses(within, area) && !listed.iter().any(|&line| encloses(line, area))
            {
                listed.push(area);
            }
        }
        listed
    }

    fn list_line(&self, region: Region, area: Area, listed: &[Area]) -> Line {
        let paper = self.letter(area.x, area.y).paper;
        let own = self.canvas.buttons().iter().find(|(drawn, _)| *drawn == area).map(|&(_, target)| target);
        let reached = Pointer::at(area.x, area.y).and_then(|pointer| self.canvas.button_at(pointer));
        let is_alone = listed.iter().filter(|other| other.y == area.y).count() == 1;
        // The bar of a chosen line reaches one column past it.
        let beside =
            region.area.row(area.y - region.area.y).indented(area.x + area.width + 1 - region.area.x);
        Line {
            fields: self.fields(Region { paper, ..region }, area),
            note: if is_alone { self.fields(region, beside) } else { Vec::new() },
            paper: paper.into(),
            area: Some(area),
            target: own.filter(|_| self.is_live && own == reached),
            is_chosen: paper == Colour::Red,
        }
    }

    /// The rows of a paragraph are one line again. There is no gap at either end, and never two in a row.
    fn text_lines(&self, region: Region) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        let mut prose: Vec<Letter> = Vec::new();
        for row in (0..region.area.height).map(|index| region.area.row(index)) {
            let goes_on = self.marked(row).filter_map(|(_, part)| match part {
                Part::Prose { goes_on } => Some(goes_on),
                _ => None,
            });
            let fields = match goes_on.last() {
                Some(goes_on) => {
                    self.add_prose(&mut prose, region, row);
                    if goes_on {
                        continue;
                    }
                    fields_of(&core::mem::take(&mut prose), region.paper, usize::MAX)
                }
                None => self.fields(region, row),
            };
            if !fields.is_empty() || lines.last().is_some_and(|last| !last.fields.is_empty()) {
                lines.push(Line { fields, ..Line::blank(region.paper) });
            }
        }
        lines.pop_if(|last| last.fields.is_empty());
        lines
    }

    /// One space takes the place of the margins between two rows.
    fn add_prose(&self, prose: &mut Vec<Letter>, region: Region, row: Area) {
        let is_blank = |letter: &Letter| letter.character == ' ' && letter.paper == region.paper;
        prose.extend(self.letters(region, row).into_iter().skip_while(is_blank));
        while prose.pop_if(|letter| is_blank(letter)).is_some() {}
        prose.push(Letter { character: ' ', ink: region.paper, paper: region.paper });
    }

    fn fields(&self, region: Region, row: Area) -> Vec<Field> {
        let column = |(area, _): (Area, Part)| Field {
            spans: spans_of(&self.letters(region, area), region.paper),
            columns: Some(area.width),
        };
        let is_column =
            |&(area, part): &(Area, Part)| part == Part::Column && !is_covered(region.covers, area.x, area.y);
        let columns: Vec<Field> = self.marked(row).filter(is_column).map(column).collect();
        if columns.is_empty() { fields_of(&self.letters(region, row), region.paper, GAP) } else { columns }
    }

    fn marked(&self, within: Area) -> impl Iterator<Item = (Area, Part)> {
        self.canvas.parts().iter().copied().filter(move |&(area, _)| encloses(within, area))
    }

    fn letters(&self, region: Region, row: Area) -> Vec<Letter> {
        let read = |(x, y): (i32, i32)| {
            let letter = self.letter(x, y);
            let is_blank = is_covered(region.covers, x, y) || STROKES.contains(letter.character);
            if is_blank { Letter { character: ' ', paper: region.paper, ..letter } } else { letter }
        };
        row.cells().map(read).collect()
    }

    fn letter(&self, x: i32, y: i32) -> Letter {
        let vga = self.canvas.vga();
        let Cell { code, attribute } = vga.cell(x, y).expect("each part is on the screen");
        Letter {
            character: vga.font().character(code),
            ink: attribute.foreground(),
            paper: vga.background(attribute),
        }
    }
}
