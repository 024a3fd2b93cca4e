//! The side panel, which in a narrow window is a page of its own.

mod device;
mod help;
mod mock_board;
mod review;
mod scores;
mod settings;
mod tree;
mod tree_layout;
mod values;

use egui::{Align, Layout, Response, ScrollArea, Ui};
pub use scores::RESET_QUESTION;

use super::{
    action::{Action, Page},
    input::focus,
    kit::{theme, widgets},
    scene::Scene,
};

const LEARNING_PAGES: [(Page, &str); 3] =
    [(Page::Values, "Position"), (Page::Review, "Game review"), (Page::Tree, "Tree")];

/// Returns the page's Close button too.
pub fn show(ui: &mut Ui, page: Page, scene: &Scene<'_>) -> (Response, Vec<Action>) {
    let (close, mut actions) = show_header(ui, page);
    let scroll =
        ScrollArea::vertical().id_salt(page).auto_shrink(false).content_margin(theme::TIGHT);
    scroll.show(ui, |ui| {
        match page {
            Page::Values => actions.extend(values::show(ui, scene)),
            Page::Review => actions.extend(review::show(ui, scene)),
            Page::Tree => tree::show(ui, scene.app.game().position()),
            Page::Device => actions.extend(device::show(ui, scene)),
            Page::Help => help::show(ui),
            Page::Settings => {
                actions.extend(settings::show(ui, scene));
                actions.extend(scores::show(ui, scene));
            }
        }
        focus::keep_in_view(ui);
    });
    (close, actions)
}

fn show_header(ui: &mut Ui, page: Page) -> (Response, Vec<Action>) {
    let header = ui.horizontal(|ui| {
        ui.add_space(theme::TIGHT);
        ui.heading(page.title());
        let close = |ui: &mut Ui| {
            widgets::named(widgets::button(ui, "Close"), &format!("Close {}", page.title()))
        };
        ui.with_layout(Layout::right_to_left(Align::Center), close).inner
    });
    let mut actions = Vec::from_iter(header.inner.clicked().then_some(Action::ClosePage));
    if LEARNING_PAGES.iter().any(|&(tab, _)| tab == page) {
        ui.horizontal(|ui| {
            ui.add_space(theme::TIGHT);
            for (tab, label) in LEARNING_PAGES {
                if ui.add(widgets::option(label, tab == page)).clicked() && tab != page {
                    actions.push(Action::Toggle(tab));
                }
            }
        });
    }
    (header.inner, actions)
}
