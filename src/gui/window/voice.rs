//! What the window tells a screen reader.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, accesskit::Live, vec2};

/// A hidden window draws no frames to say them in, so older ones are dropped.
pub const MOST_WAITING: usize = 8;

#[derive(Default)]
pub struct Voice {
    /// Sentences since the last frame.
    to_say: Vec<String>,
    said: String,
    #[cfg(target_os = "linux")]
    relay: super::relay::Relay,
}

impl Voice {
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.to_say.push(sentence.into());
        self.to_say.drain(..self.to_say.len().saturating_sub(MOST_WAITING));
    }

    /// Reaches a reader that `ask` finds to miss live regions. Call it just before `announce`.
    #[cfg(target_os = "linux")]
    pub fn relay(&mut self, ctx: &egui::Context, ask: impl FnOnce() -> Option<bool>) {
        // The test harness reads the window too, and must not depend on the desktop around it.
        let is_read = !cfg!(test) && ctx.has_accesskit_node(egui::accesskit_root_id());
        self.relay.pass_on(ctx, &self.to_say, if is_read { ask() } else { Some(false) });
    }

    /// Fills the live region, which is never drawn. Call it once the frame's focus is settled.
    pub fn announce(&mut self, ui: &mut Ui) {
        if !self.to_say.is_empty() {
            let text = std::mem::take(&mut self.to_say).join(" ");
            // Only a change is announced, so the same words twice must differ somehow.
            self.said = if text == self.said { text + " " } else { text };
        }
        let id = Id::unique("announcements");
        let response =
            ui.interact(Rect::from_min_size(ui.max_rect().min, vec2(1.0, 1.0)), id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.said));
        ui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
}
