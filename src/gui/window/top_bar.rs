//! The strip along the top: the chip that shows the Arduino's state, and the ways into the side panel.

use egui::{Align, Button, Layout, RichText, Stroke, Ui, vec2};

use crate::{
    gui::{
        action::{Action, Page},
        kit::{
            theme::{self, Palette},
            widgets,
        },
    },
    serial::{LinkState, Melody, Status},
};

pub fn show(
    ui: &mut Ui,
    status: &Status,
    sent: Option<Melody>,
    open: Option<Page>,
) -> Option<Action> {
    const PAGES: [(&str, Page); 3] =
        [("Learn", Page::Values), ("Settings", Page::Settings), ("Help", Page::Help)];
    const PAGES_WIDTH: f32 = 194.0;
    let mut action = None;
    ui.spacing_mut().item_spacing.x = theme::TIGHT;
    ui.spacing_mut().button_padding.x = theme::GAP;
    ui.horizontal(|ui| {
        // A room of its own keeps the chip first for Tab, and still lets it be cut short.
        let room = vec2((ui.available_width() - PAGES_WIDTH).max(0.0), theme::BUTTON_HEIGHT);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(room);
            action = chip(ui, status, sent).then_some(Action::Toggle(Page::Device));
        });
        for (label, page) in PAGES {
            let is_open = open.is_some_and(|open| open.title() == page.title());
            let button = Button::new(RichText::new(label).size(theme::SMALL_TEXT + 1.0))
                .selected(is_open)
                .frame_when_inactive(is_open);
            if ui.add(button.min_size(vec2(0.0, theme::BUTTON_HEIGHT))).clicked() {
                action = Some(if is_open { Action::ClosePage } else { Action::Toggle(page) });
            }
        }
    });
    action
}

/// Returns whether it was clicked.
fn chip(ui: &mut Ui, status: &Status, sent: Option<Melody>) -> bool {
    /// With less, the state would push the byte out of sight.
    const ROOM_FOR_BOTH: f32 = 200.0;
    let palette = Palette::of(ui);
    let state = match &status.state {
        _ if status.mock_stands_in => status.receiver(),
        LinkState::Mock | LinkState::Ready => status.name(),
        LinkState::Starting => format!("Starting {}", status.name()),
        LinkState::Plain => format!("Plain board: {}", status.name()),
        LinkState::Unplugged => "Unplugged".to_owned(),
        LinkState::Failed(_) => "Not connected".to_owned(),
    };
    let text = sent.map_or(state.clone(), |melody| format!("{state} · sent {melody}"));

    let shown = match sent {
        Some(melody) if ui.available_width() < ROOM_FOR_BOTH && !status.needs_attention() => {
            format!("Sent {melody}")
        }
        _ => text.clone(),
    };

    let light = egui::IdSalt::new("light");
    let atoms = (
        egui::Atom::custom(light, vec2(12.0, 12.0)),
        RichText::new(shown).size(theme::SMALL_TEXT + 1.0),
    );
    let button = Button::new(atoms)
        .truncate()
        .corner_radius(theme::BUTTON_HEIGHT / 2.0)
        .min_size(vec2(0.0, theme::BUTTON_HEIGHT));
    let chip = button.atom_ui(ui);
    if let Some(room) = chip.rect(light) {
        // Filled when results get through and hollow when not, for those who see no colour.
        match (status.needs_attention(), &status.state) {
            (true, _) => {
                ui.painter().circle_stroke(room.center(), 3.5, Stroke::new(2.0, palette.bad))
            }
            (_, LinkState::Starting) => {
                ui.painter().circle_stroke(room.center(), 3.5, Stroke::new(2.0, palette.quiet))
            }
            _ => ui.painter().circle_filled(room.center(), 5.0, palette.good),
        };
    }
    widgets::named(chip.response.clone(), &format!("{text}. Device panel"))
        .on_hover_text(status.explanation())
        .clicked()
}
