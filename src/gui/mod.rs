//! The window. It shows the state of `App` and turns input into its commands.

// Each part uses only those above it.
mod action;

mod kit;

mod input;

mod scene;

mod game;
mod pages;

mod window;

use std::time::Instant;

use window::{TITLE, Window};

use crate::{app::Flags, serial::SystemPorts, store::Store, text::printable};

const SIZE: [f32; 2] = [820.0, 700.0];
const SMALLEST_SIZE: [f32; 2] = [360.0, 480.0];

/// Opens the window and returns when it is closed. The error is why it would not open.
pub(crate) fn run(flags: &Flags, desk: SystemPorts) -> Result<(), String> {
    let viewport = egui::ViewportBuilder::default()
        .with_title(TITLE)
        .with_app_id("tictactone")
        .with_icon(kit::icon::icon())
        .with_inner_size(SIZE)
        .with_min_inner_size(SMALLEST_SIZE);
    let create: eframe::AppCreator<'_> = Box::new(|context| {
        context.egui_ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
        #[cfg(target_os = "linux")]
        kit::desktop_theme::watch(&context.egui_ctx);
        Ok(Box::new(Window::new(
            &context.egui_ctx,
            flags,
            Store::of_this_user(),
            desk,
            Instant::now(),
        )))
    });
    eframe::run_native(TITLE, eframe::NativeOptions { viewport, ..Default::default() }, create)
        .map_err(|error| {
            log::debug!("{error}");
            match error {
                eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
                other => printable(&other.to_string()),
            }
        })
}

impl eframe::App for Window {
    /// This also runs while the window is hidden, so the game goes on for a board's buttons.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.update(ctx, Instant::now());
    }

    /// Dropping would do it too, but macOS can quit without.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.finish();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

#[cfg(test)]
mod tests;
