//! What the program says and sounds, and what it asks of the clipboard.

use super::Context;
use crate::app::text::fill;
use crate::pc::speaker::{Speaker, Tune};
use crate::prelude::*;
use crate::store::disk::DiskError;
use crate::store::library::News;
use crate::store::profile::ProfileError;

/// A message that stays until the next key.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardRequest {
    Copy(String),
    /// The host answers by [`App::paste`](crate::app::App::paste), at once or later.
    Paste,
}

/// What waits for the screen and for the host.
#[derive(Default)]
pub struct Feedback {
    pub notice: Option<Notice>,
    pub speaker: Speaker,
    pub clipboard_request: Option<ClipboardRequest>,
}

impl Context {
    pub(in crate::app) fn feedback(&mut self) -> &mut Feedback {
        &mut self.feedback
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.feedback.notice.as_ref()
    }

    pub fn sound(&mut self, tune: Tune) {
        if self.settings().sound {
            self.feedback.speaker.play(tune, self.now);
        }
    }

    pub fn inform(&mut self, text: &str) {
        self.feedback.notice = Some(Notice { text: text.to_owned(), is_warning: false });
    }

    pub fn warn(&mut self, text: &str) {
        self.feedback.notice = Some(Notice { text: text.to_owned(), is_warning: true });
    }

    /// The sound, and the reason.
    pub fn refuse(&mut self, reason: &str) {
        self.sound(Tune::Invalid);
        self.warn(reason);
    }

    /// Makes room for something more pressing. A warning stays.
    pub fn drop_information(&mut self) {
        self.report_news();
        self.feedback.notice.take_if(|notice| !notice.is_warning);
    }

    /// Says which file was written, by the template `success`, or why none was.
    pub fn report_write(&mut self, written: Result<String, DiskError>, success: &str) {
        let texts = self.texts();
        match written {
            Ok(name) => self.inform(&fill(success, &[&name])),
            Err(error) => self.refuse(&fill(texts.files.not_written, &[&texts.disk_fault(error)])),
        }
    }

    pub fn copy(&mut self, text: String, done: &str) {
        self.feedback.clipboard_request = Some(ClipboardRequest::Copy(text));
        self.inform(done);
    }

    pub fn ask_to_paste(&mut self) {
        self.feedback.clipboard_request = Some(ClipboardRequest::Paste);
    }

    /// Passes on what the library has to tell. It never covers a warning, and adds to other words.
    pub(in crate::app) fn report_news(&mut self) {
        let texts = self.texts();
        for news in self.library.take_news() {
            let is_warning = !matches!(news, News::Shelved(_));
            let text = match news {
                News::Shelved(name) => fill(texts.files.set_aside, &[&name]),
                News::Split => texts.files.split.to_owned(),
                News::NotSaved(error) => fill(texts.files.not_autosaved, &[&texts.disk_fault(error)]),
                News::ProgressSetAside(name) => fill(texts.progress.set_aside, &[&name]),
                News::ProgressNotSaved(ProfileError::Newer) => texts.progress.newer.to_owned(),
                News::ProgressNotSaved(ProfileError::Disk(error)) => {
                    fill(texts.progress.not_kept, &[&texts.disk_fault(error)])
                }
            };
            match &mut self.feedback.notice {
                Some(notice) if notice.text.contains(&text) => {}
                Some(notice) if notice.is_warning == is_warning => {
                    notice.text = format!("{}\n{text}", notice.text)
                }
                Some(notice) if notice.is_warning => {}
                _ => self.feedback.notice = Some(Notice { text, is_warning }),
            }
        }
    }
}
