//! What the window tells the user: aloud through a screen reader, and in notices under the game.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, accesskit::Live, vec2};

const MOST_NOTICES: usize = 8;

#[derive(Default)]
pub struct Messages {
    /// Sentences since the last frame.
    to_say: Vec<String>,
    said: String,
    /// Shown one at a time, oldest first.
    notices: Vec<String>,
    /// Why the last position was refused. It goes before any notice.
    complaint: Option<String>,
    /// The line under the headline, until the game next changes.
    pub caption: Option<String>,
}

impl Messages {
    /// For a screen reader only.
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.to_say.push(sentence.into());
        // A hidden window draws no frames to say them in.
        self.to_say.drain(..self.to_say.len().saturating_sub(MOST_NOTICES));
    }

    /// A passing remark, shown and said.
    pub fn remark(&mut self, sentence: impl Into<String>) {
        let sentence = self.caption.insert(sentence.into()).clone();
        self.say(sentence);
    }

    /// A problem, which stays until it is dismissed.
    pub fn notify(&mut self, notice: String) {
        self.say(&notice);
        if !self.notices.contains(&notice) && self.notices.len() < MOST_NOTICES {
            self.notices.push(notice);
        }
    }

    /// A problem with what was just entered, which stays until the game changes.
    pub fn complain(&mut self, complaint: String) {
        self.say(&complaint);
        self.complaint = Some(complaint);
    }

    pub fn game_changed(&mut self) {
        (self.caption, self.complaint) = (None, None);
    }

    pub fn notice(&self) -> Option<&String> {
        self.complaint.as_ref().or(self.notices.first())
    }

    pub fn dismiss_notice(&mut self) {
        if self.complaint.take().is_none() && !self.notices.is_empty() {
            self.notices.remove(0);
        }
    }

    /// The live region. It is never drawn.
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
