//! The program as the viewer of a study, with no other screen.

use super::no_disk;
use crate::app::App;
use crate::app::context::Preferences;
use crate::app::screens::watch::study::{Feed, StudyViewer};
use crate::live::Outside;
use crate::prelude::*;
use crate::store::settings::Settings;

impl App {
    /// It ends when the study is over, or when the player goes back.
    pub fn viewer(feed: Feed, settings: Settings, outside: Box<dyn Outside>) -> App {
        let mut context = no_disk::context(Settings { full_screen: false, ..settings }, outside);
        context.accept(Preferences { is_viewer: true, ..context.preferences() });
        App::showing(Box::new(StudyViewer::new(feed)), context)
    }
}
