//! The device panel: the link's state, the ports, test tones, the mock, the sketch and the log.

use std::path::PathBuf;

use egui::{Label, RichText, ScrollArea, Ui};

use super::{Scene, mock_board};
use crate::{
    gui::{
        theme::{self, Palette},
        widgets,
    },
    serial::{LinkState, Melody, NOTHING_LISTED, PortInfo, WRONG_SOUND},
    sketch,
    text::printable,
};

const TONES: [(Melody, &str); 3] =
    [(Melody::PlayerWon, "Win"), (Melody::ComputerWon, "Loss"), (Melody::Tie, "Tie")];
const LOG_HEIGHT: f32 = 160.0;

#[derive(Default)]
pub struct DevicePage {
    typed_path: String,
    sketch_folder: Option<String>,
    /// What came of the last try to save the sketch.
    saved: Option<String>,
}

impl DevicePage {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let status = scene.app.status().clone();
        let palette = Palette::of(ui);
        ui.label(RichText::new(status.explanation()).color(if status.needs_attention() {
            palette.bad
        } else {
            palette.ink
        }));
        if status.board.is_some() {
            show_ways_out(ui, scene);
        }

        widgets::steady(ui, "tones", |ui| show_tones(ui, scene));
        if matches!(status.state, LinkState::Ready | LinkState::Plain) {
            widgets::note(ui, WRONG_SOUND);
        }

        // With no board in sight, the mock is what people have come for.
        let ports_come_first =
            status.board.is_some() || scene.ports.ports().iter().any(PortInfo::is_likely_arduino);
        if ports_come_first {
            widgets::steady(ui, "ports", |ui| self.show_ports(ui, scene));
        }
        if status.board.is_none() || status.mock_stands_in {
            widgets::section(ui, "The mock");
            widgets::steady(ui, "mock", |ui| mock_board::show(ui, scene.app.mock(), scene.now));
        }
        show_log(ui, scene);
        if !ports_come_first {
            widgets::steady(ui, "ports", |ui| self.show_ports(ui, scene));
        }
        widgets::steady(ui, "sketch", |ui| self.show_sketch(ui, scene));
    }

    fn show_ports(&mut self, ui: &mut Ui, Scene { app, ports, .. }: &mut Scene<'_>) {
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
                    app.connect(&port.path);
                }
                ui.add(Label::new(&name).wrap());
            });
        }
        let example = if cfg!(windows) { "Or type one: COM3" } else { "Or type a path" };
        if widgets::field_with_button(ui, &mut self.typed_path, "Port path", example, "Connect") {
            app.connect(self.typed_path.trim().trim_matches('"'));
        }
    }

    fn show_sketch(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        widgets::section(ui, "The sketch");
        widgets::note(
            ui,
            "Save it in a folder, open it in the Arduino IDE and press Upload. The piezo goes from D8, through 220 ohms, to GND.",
        );
        let folder = self.sketch_folder.get_or_insert_with(|| sketchbook().display().to_string());
        if widgets::field_with_button(ui, folder, "Folder for the sketch", "", "Save sketch") {
            let outcome = match sketch::save(folder.trim().as_ref()) {
                Ok(file) => format!("Saved as {}.", printable(&file.display().to_string())),
                Err(error) => format!("Not saved: {error}."),
            };
            scene.messages.say(self.saved.insert(outcome).as_str());
        }
        if let Some(saved) = &self.saved {
            ui.label(saved);
        }
    }
}

fn show_tones(ui: &mut Ui, scene: &Scene<'_>) {
    ui.horizontal(|ui| {
        ui.label("Try a tone:");
        for (melody, label) in TONES {
            if widgets::named(
                widgets::button(ui, label),
                &format!("Try the {} tone, {melody}", label.to_lowercase()),
            )
            .clicked()
            {
                scene.app.link().send(melody);
            }
        }
    });
}

fn show_ways_out(ui: &mut Ui, Scene { app, now, .. }: &mut Scene<'_>) {
    ui.horizontal(|ui| {
        if widgets::button(ui, "Disconnect")
            .on_hover_text("Frees the port, so that the Arduino IDE can upload.")
            .clicked()
        {
            app.disconnect();
        }
        if widgets::button(ui, "Use mock").on_hover_text("Forgets this board.").clicked() {
            app.disconnect();
            app.change_settings(*now, |settings| settings.device = None);
        }
    });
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
