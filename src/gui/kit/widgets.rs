//! The few kinds of control and text that the window is made of.

use egui::{
    Align, Button, Frame, Label, Layout, Rect, Response, RichText, Role, TextEdit, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::theme::{self, Palette};

pub fn button(ui: &mut Ui, label: &str) -> Response {
    ui.add(Button::new(label).min_size(vec2(0.0, theme::BUTTON_HEIGHT)))
}

/// Gives a control a fuller name for screen readers than the one that it shows.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// One of a set, of which one is chosen.
pub fn option<'a>(label: &str, is_chosen: bool) -> Button<'a> {
    Button::new(label.to_owned()).selected(is_chosen).min_size(vec2(0.0, theme::BUTTON_HEIGHT))
}

/// A titled set of options. Returns the one that was clicked, if it is not the current one.
pub fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    current: T,
    options: &[(T, impl AsRef<str>)],
) -> Option<T> {
    section(ui, title);
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        for (value, label) in options {
            let is_chosen = *value == current;
            let response = ui.add(option(label.as_ref(), is_chosen));
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::RadioButton,
                    true,
                    is_chosen,
                    format!("{title}: {}", label.as_ref()),
                )
            });
            picked = picked.or((response.clicked() && !is_chosen).then_some(*value));
        }
    });
    picked
}

/// Keeps the ids of the controls inside, and so their focus, when something above comes or goes.
pub fn steady<R>(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.scope_builder(UiBuilder::new().scope_id(egui::Id::unique(name)), content).inner
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(theme::TIGHT);
    ui.label(RichText::new(title).font(theme::bold(theme::BODY_TEXT)));
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(theme::SMALL_TEXT + 1.0).color(Palette::of(ui).quiet));
}

/// A quiet line in the middle of `room`. It shrinks rather than push the board about.
pub fn centred_line(ui: &mut Ui, room: Rect, text: &str, colour: egui::Color32) {
    let width = ui
        .painter()
        .layout_no_wrap(text.to_owned(), theme::regular(theme::BODY_TEXT), colour)
        .size()
        .x;
    let size = if width <= room.width() { theme::BODY_TEXT } else { theme::SMALL_TEXT };
    let room = UiBuilder::new()
        .max_rect(room)
        .layout(Layout::centered_and_justified(egui::Direction::TopDown));
    ui.new_child(room).add(Label::new(RichText::new(text).size(size).color(colour)).truncate());
}

/// Lends a view something that only it needs, such as half-typed text, and keeps it between frames.
pub fn with_draft<T: Clone + Send + Sync + 'static, R>(
    ui: &mut Ui,
    name: &str,
    first: impl FnOnce() -> T,
    edit: impl FnOnce(&mut Ui, &mut T) -> R,
) -> R {
    let id = egui::Id::unique(("draft", name));
    let mut draft = ui.data(|data| data.get_temp(id)).unwrap_or_else(first);
    let result = edit(ui, &mut draft);
    ui.data_mut(|data| data.insert_temp(id, draft));
    result
}

/// A text field with a button beside it. Returns whether the text was handed in, by either.
pub fn field_with_button(
    ui: &mut Ui,
    text: &mut String,
    name: &str,
    example: &str,
    action: &str,
) -> bool {
    const LONGEST_TEXT: usize = 4096;
    let row = vec2(ui.available_width(), theme::BUTTON_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        let action_width = ui
            .painter()
            .layout_no_wrap(
                action.to_owned(),
                theme::regular(theme::BODY_TEXT),
                egui::Color32::PLACEHOLDER,
            )
            .size()
            .x;
        let width =
            row.x - action_width - 2.0 * ui.spacing().button_padding.x - theme::GAP - theme::TIGHT;
        let field = TextEdit::singleline(text)
            .hint_text(example)
            .char_limit(LONGEST_TEXT)
            .align(egui::Align2::LEFT_CENTER);
        let field = named(ui.add_sized(vec2(width, row.y), field), name);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        (button(ui, action).clicked() || entered) && !text.trim().is_empty()
    })
    .inner
}

/// A tinted strip of text with buttons, each a label and a fuller name. Returns the one clicked.
pub fn banner(ui: &mut Ui, text: &str, buttons: &[(&str, &str)]) -> Option<usize> {
    let frame = Frame::new()
        .fill(Palette::of(ui).tint)
        .corner_radius(theme::RADIUS)
        .inner_margin(vec2(theme::GAP + theme::TIGHT, theme::TIGHT));
    let mut clicked = None;
    frame.show(ui, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), theme::BUTTON_HEIGHT),
            Layout::right_to_left(Align::Min),
            |ui| {
                for (index, (label, name)) in buttons.iter().enumerate().rev() {
                    clicked = clicked.or(named(button(ui, label), name).clicked().then_some(index));
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.add_space(theme::TIGHT + 2.0);
                    ui.add(Label::new(RichText::new(text).size(theme::SMALL_TEXT + 1.0)).wrap());
                });
            },
        );
    });
    clicked
}
