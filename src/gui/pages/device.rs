//! The device panel: the link's state, the ports, test tones, the mock, the sketch and the log.

use std::path::PathBuf;

use egui::{Label, RichText, ScrollArea, Ui};

use super::mock_board;
use crate::{
    gui::{
        action::Action,
        kit::{
            theme::{self, Palette},
            widgets,
        },
        scene::Scene,
    },
    serial::{LinkState, Melody, NOTHING_LISTED, PortInfo, WRONG_SOUND},
    text::printable,
};

const TONES: [(Melody, &str); 3] =
    [(Melody::PlayerWon, "Win"), (Melody::ComputerWon, "Loss"), (Melody::Tie, "Tie")];
const LOG_HEIGHT: f32 = 160.0;

pub fn show(ui: &mut Ui, scene: &Scene<'_>) -> Vec<Action> {
    let mut actions = Vec::new();
    let status = scene.app.status();
    let palette = Palette::of(ui);
    ui.label(RichText::new(status.explanation()).color(if status.needs_attention() {
        palette.bad
    } else {
        palette.ink
    }));
    if status.board.is_some() {
        actions.extend(show_ways_out(ui));
    }

    actions.extend(widgets::steady(ui, "tones", |ui| show_tones(ui)));
    if matches!(status.state, LinkState::Ready | LinkState::Plain) {
        widgets::note(ui, WRONG_SOUND);
    }

    // With no board in sight, the mock is what people have come for.
    let ports_come_first =
        status.board.is_some() || scene.ports.ports().iter().any(PortInfo::is_likely_arduino);
    if ports_come_first {
        actions.extend(widgets::steady(ui, "ports", |ui| show_ports(ui, scene)));
    }
    if status.board.is_none() || status.mock_stands_in {
        widgets::section(ui, "The mock");
        actions.extend(widgets::steady(ui, "mock", |ui| {
            mock_board::show(ui, &scene.app.mock().view(scene.now))
        }));
    }
    show_log(ui, scene);
    if !ports_come_first {
        actions.extend(widgets::steady(ui, "ports", |ui| show_ports(ui, scene)));
    }
    actions.extend(widgets::steady(ui, "sketch", |ui| show_sketch(ui, scene)));
    actions
}

fn show_ports(ui: &mut Ui, Scene { app, ports, .. }: &Scene<'_>) -> Option<Action> {
    let mut action = None;
    widgets::section(ui, "Ports");
    if !ports.ports().iter().any(PortInfo::is_likely_arduino) {
        widgets::note(ui, format!("No Arduino found. {NOTHING_LISTED}"));
    }
    for port in ports.ports() {
        let name = format!("{} on {}", port.label, printable(&port.path));
        let is_connected = app.status().is_open()
            && app.status().board.as_ref().is_some_and(|board| board.path == port.path);
        ui.horizontal(|ui| {
            if is_connected {
                ui.label("Connected:");
            } else if widgets::named(widgets::button(ui, "Connect"), &format!("Connect {name}"))
                .clicked()
            {
                action = Some(Action::Connect(port.path.clone()));
            }
            ui.add(Label::new(&name).wrap());
        });
    }
    let example = if cfg!(windows) { "Or type one: COM3" } else { "Or type a path" };
    let typed = widgets::with_draft(ui, "port", String::new, |ui, path| {
        widgets::field_with_button(ui, path, "Port path", example, "Connect")
            .then(|| Action::Connect(path.trim().trim_matches('"').to_owned()))
    });
    action.or(typed)
}

fn show_sketch(ui: &mut Ui, scene: &Scene<'_>) -> Option<Action> {
    widgets::section(ui, "The sketch");
    widgets::note(
        ui,
        "Save it in a folder, open it in the Arduino IDE and press Upload. The piezo goes from D8, through 220 ohms, to GND.",
    );
    let first = || sketchbook().display().to_string();
    let action = widgets::with_draft(ui, "sketch folder", first, |ui, folder| {
        widgets::field_with_button(ui, folder, "Folder for the sketch", "", "Save sketch")
            .then(|| Action::SaveSketch(folder.clone()))
    });
    if let Some(saved) = scene.sketch_saved {
        ui.label(saved);
    }
    action
}

fn show_tones(ui: &mut Ui) -> Option<Action> {
    let mut action = None;
    ui.horizontal(|ui| {
        ui.label("Try a tone:");
        for (melody, label) in TONES {
            if widgets::named(
                widgets::button(ui, label),
                &format!("Try the {} tone, {melody}", label.to_lowercase()),
            )
            .clicked()
            {
                action = Some(Action::TryTone(melody));
            }
        }
    });
    action
}

fn show_ways_out(ui: &mut Ui) -> Option<Action> {
    let mut action = None;
    ui.horizontal(|ui| {
        if widgets::button(ui, "Disconnect")
            .on_hover_text("Frees the port, so that the Arduino IDE can upload.")
            .clicked()
        {
            action = Some(Action::Disconnect);
        }
        if widgets::button(ui, "Use mock").on_hover_text("Forgets this board.").clicked() {
            action = Some(Action::UseMock);
        }
    });
    action
}

fn show_log(ui: &mut Ui, scene: &Scene<'_>) {
    widgets::section(ui, "Log");
    let traffic = scene.app.link().traffic();
    ScrollArea::vertical()
        .id_salt("log")
        .max_height(LOG_HEIGHT)
        .min_scrolled_height(LOG_HEIGHT)
        .auto_shrink([false, true])
        .stick_to_bottom(true)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for entry in traffic.entries() {
                ui.label(
                    RichText::new(entry.to_string()).monospace().size(theme::SMALL_TEXT - 1.0),
                );
            }
        });
}

/// Where the Arduino IDE keeps sketches unless it is told otherwise.
fn sketchbook() -> PathBuf {
    let Some(user) = directories::UserDirs::new() else { return PathBuf::new() };
    user.document_dir()
        .filter(|_| !cfg!(target_os = "linux"))
        .unwrap_or(user.home_dir())
        .join("Arduino")
}
