//! The pages. Most stand beside the board, and cover it in a narrow window.

mod device;
mod help;
mod mock_board;
mod picker;
mod review;
mod scores;
mod settings;
mod tree;
mod upload;
mod values;

use egui::{Align, Frame, Id, Layout, Response, ScrollArea, Sense, Ui, Vec2};
pub use tree::step_sentence;
pub use upload::upload_news;

use super::{
    action::{Action, Page, Question},
    input::focus,
    kit::{
        buttons,
        icons::Icon,
        theme::{self, Palette},
        widgets,
    },
    scene::Scene,
};
use crate::{
    rules::Shape,
    words::{Words, tr},
};

/// Returns the button that leads back to the board, too.
pub fn show(ui: &mut Ui, page: Page, scene: Scene<'_>) -> (Response, Vec<Action>) {
    let content: fn(&mut Ui, Scene<'_>) -> Vec<Action> = match page {
        Page::Picker => return picker::show(ui, scene),
        Page::Tree => {
            let (close, mut actions) = show_header(ui, page, scene);
            actions.extend(tree::show(ui, scene));
            return (close, actions);
        }
        Page::Values => values::show,
        Page::Review => review::show,
        Page::Device => device::show,
        Page::Help => help::show,
        Page::Settings => settings::show,
    };
    let sheet = Frame::new()
        .fill(Palette::of(ui).sheet)
        .corner_radius(theme::RADIUS + theme::TIGHT)
        .inner_margin(theme::GAP);
    let show = |ui: &mut Ui| {
        let (close, mut actions) = show_header(ui, page, scene);
        let scroll =
            ScrollArea::vertical().id_salt(page).auto_shrink(false).content_margin(theme::TIGHT);
        scroll.show(ui, |ui| {
            actions.extend(content(ui, scene));
            focus::keep_in_view(ui);
        });
        (close, actions)
    };
    sheet.show(ui, show).inner
}

/// The words of a question, to show and to say.
pub fn question(scene: Scene<'_>, question: Question) -> String {
    match question {
        Question::ResetScore => tr!(scene.words, "scores-question"),
        Question::UploadAgain => upload::upload_again_question(scene),
    }
}

fn title(page: Page, words: Words) -> String {
    match page {
        Page::Picker => tr!(words, "page-picker"),
        Page::Device => tr!(words, "page-device"),
        Page::Values => tr!(words, "page-values"),
        Page::Review => tr!(words, "page-review"),
        Page::Tree => tr!(words, "page-tree"),
        Page::Settings => tr!(words, "page-settings"),
        Page::Help => tr!(words, "page-help"),
    }
}

/// The page's title, or the learning pages' tabs, and a cross.
fn show_header(ui: &mut Ui, page: Page, scene: Scene<'_>) -> (Response, Vec<Action>) {
    let (words, mut actions) = (scene.words, Vec::new());
    let header = ui.horizontal(|ui| {
        let cross = ui.max_rect().with_min_x(ui.max_rect().right() - theme::BUTTON_HEIGHT);
        let cross = egui::Rect::from_min_size(cross.min, Vec2::splat(theme::BUTTON_HEIGHT));
        let name = tr!(words, "close-page", page = title(page, words));
        let close =
            buttons::icon_button(ui, cross, Id::unique("close page"), Icon::Close, &name, false);
        ui.allocate_exact_size(Vec2::new(0.0, theme::BUTTON_HEIGHT), Sense::hover());
        ui.add_space(-theme::TIGHT);
        if !page.is_learning() {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.heading(title(page, words))
            });
            return close;
        }
        ui.spacing_mut().item_spacing.x = theme::TIGHT;
        ui.spacing_mut().button_padding.x = theme::GAP + 2.0;
        let has_tree = scene.app.game().start().shape() == Shape::CLASSIC;
        for tab in [Page::Values, Page::Review, Page::Tree]
            .into_iter()
            .filter(|&tab| has_tree || tab != Page::Tree)
        {
            if ui.add(widgets::option(&title(tab, words), tab == page)).clicked() && tab != page {
                actions.push(Action::Open(tab));
            }
        }
        close
    });
    actions.extend(header.inner.clicked().then_some(Action::ClosePage));
    (header.inner, actions)
}
