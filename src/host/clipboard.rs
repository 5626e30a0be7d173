//! The system's clipboard. Nothing is opened until it is first used.

/// On X11 what has been copied lasts as long as this does, unless a clipboard manager takes it over.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str) {
        let text = if cfg!(windows) { text.replace('\n', "\r\n") } else { text.to_owned() };
        if let Some(clipboard) = self.open() {
            // It fails only while another program holds the clipboard, which arboard has waited for.
            let _ = clipboard.set_text(text);
        }
    }

    /// What it holds, which is empty if that is not text.
    pub fn text(&mut self) -> String {
        self.open().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }

    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut()
    }
}
