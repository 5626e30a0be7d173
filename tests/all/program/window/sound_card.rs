//! A sound card that is a pipe, drained in real time.

use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::super::{eventually, text_of};
use super::desktop::Desktop;

pub struct SoundCard {
    pipe: PathBuf,
    /// The left channel of all that it has played.
    heard: Arc<Mutex<Vec<f32>>>,
}

impl SoundCard {
    /// Makes a new card the desktop's default one. Dropping it unplugs it.
    pub fn plug_in(desktop: &Desktop, name: &str) -> SoundCard {
        let pipe = desktop.path(name);
        desktop.run("mkfifo", &[text_of(&pipe)]);
        // Opened for writing too, so that it outlasts each of ALSA's probes.
        let mut stream = File::options().read(true).write(true).open(&pipe).unwrap();
        let card =
            format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format \"raw\" }}");
        // ALSA reads its settings again if they are another file.
        let settings = pipe.with_extension("conf");
        fs::write(&settings, card).unwrap();
        fs::remove_file(desktop.path("alsa.conf")).unwrap();
        fs::hard_link(settings, desktop.path("alsa.conf")).unwrap();

        let heard = Arc::new(Mutex::new(Vec::new()));
        let listener = Arc::downgrade(&heard);
        std::thread::spawn(move || {
            let mut ten_ms = [0; 480 * 8];
            while let (Ok(()), Some(heard)) = (stream.read_exact(&mut ten_ms), listener.upgrade()) {
                let left = ten_ms.chunks(8).map(|frame| f32::from_le_bytes(frame[..4].try_into().unwrap()));
                heard.lock().unwrap().extend(left);
                std::thread::sleep(Duration::from_millis(10));
            }
        });
        SoundCard { pipe, heard }
    }

    /// Waits for the first sound that it plays to be the BIOS's beep.
    #[track_caller]
    pub fn expect_beep(&self) {
        eventually("120 ms of 896 Hz", || {
            let heard = self.heard.lock().unwrap();
            let wave: Vec<f32> =
                heard.iter().copied().skip_while(|&sample| sample == 0.0).take(24_000).collect();
            let cycles = wave.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
            wave.len() == 24_000 && (106..=109).contains(&cycles)
        });
    }

    /// Whether the desktop's program has it open.
    pub fn is_held(&self, desktop: &Desktop) -> bool {
        holds(desktop, &self.pipe)
    }
}

pub fn holds(desktop: &Desktop, pipe: &PathBuf) -> bool {
    let files = fs::read_dir(format!("/proc/{}/fd", desktop.process_id())).unwrap();
    files.flatten().any(|file| fs::read_link(file.path()).is_ok_and(|path| path == *pipe))
}
