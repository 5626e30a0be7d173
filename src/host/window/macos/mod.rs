//! macOS: the keys, the mouse and the window's manners, by a monitor that sees each event before minifb.

mod keys;

use std::cell::RefCell;
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;

use block2::RcBlock;
use minifb::Window;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{
    NSEvent, NSEventMask, NSEventType, NSScreen, NSView, NSWindow, NSWindowCollectionBehavior,
    NSWindowStyleMask,
};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::{Event, LastResort};

pub struct System {
    main_thread: MainThreadMarker,
    events: Rc<RefCell<Vec<Event>>>,
    window: Option<Retained<NSWindow>>,
    monitor: Option<Retained<AnyObject>>,
}

impl System {
    /// Cmd+Q comes as an event, so there is no need of a last resort.
    pub fn connect(_: LastResort) -> Result<System, String> {
        let main_thread = MainThreadMarker::new().ok_or("this is not the main thread")?;
        Ok(System { main_thread, events: Rc::default(), window: None, monitor: None })
    }

    /// The width and height of the monitor that the window will open on, in points.
    pub fn room(&self) -> [f64; 2] {
        let size = NSScreen::mainScreen(self.main_thread).map(|screen| screen.frame().size);
        size.map_or([1440.0, 900.0], |size| [size.width, size.height])
    }

    pub fn attach(&mut self, window: &mut Window) -> Result<(), String> {
        let Ok(RawWindowHandle::AppKit(handle)) = window.window_handle().map(|handle| handle.as_raw()) else {
            return Err("minifb does not use AppKit".to_owned());
        };
        // SAFETY: the handle is that of a live view.
        let view =
            unsafe { Retained::retain(handle.ns_view.as_ptr().cast::<NSView>()) }.ok_or("it has no view")?;
        let own_window = view.window().ok_or("its view has no window")?;
        own_window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        self.window = Some(own_window);

        let (events, main_thread) = (Rc::clone(&self.events), self.main_thread);
        let watch = RcBlock::new(move |pointer: NonNull<NSEvent>| {
            // SAFETY: AppKit passes a live event.
            let event = unsafe { pointer.as_ref() };
            let is_ours = event.window(main_thread).is_some_and(|window| Some(window) == view.window());
            let found = if is_ours { translate(event, &view) } else { Vec::new() };
            // A key that has been taken goes no further, or AppKit would beep at it.
            let is_taken = event.r#type() == NSEventType::KeyDown && !found.is_empty();
            events.borrow_mut().extend(found);
            if is_taken { null_mut() } else { pointer.as_ptr() }
        });
        // SAFETY: the block returns the event that it is given, or none.
        self.monitor =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &watch) };
        Ok(())
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.events.take()
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        // The title bar's green button may have done it already.
        if let Some(window) = &self.window
            && window.styleMask().contains(NSWindowStyleMask::FullScreen) != is_on
        {
            window.toggleFullScreen(None);
        }
    }
}

impl Drop for System {
    fn drop(&mut self) {
        if let Some(monitor) = &self.monitor {
            // SAFETY: it is what adding the monitor has returned.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}

fn translate(event: &NSEvent, view: &NSView) -> Vec<Event> {
    let at = |pointing: fn(i32, i32) -> Event| {
        // A view counts from its bottom.
        let point = view.convertPoint_fromView(event.locationInWindow(), None);
        vec![pointing(point.x.floor() as i32, (view.bounds().size.height - point.y).floor() as i32)]
    };
    match event.r#type() {
        NSEventType::KeyDown => keys::translate(event),
        NSEventType::MouseMoved | NSEventType::LeftMouseDragged => at(Event::Moved),
        NSEventType::LeftMouseDown => at(Event::LeftDown),
        NSEventType::LeftMouseUp => at(Event::LeftUp),
        NSEventType::RightMouseDown => vec![Event::RightDown],
        _ => Vec::new(),
    }
}
