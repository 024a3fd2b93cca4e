//! Logs our own work in each frame, for `benches/window.sh`. Ask with `RUST_LOG=frames=trace`.

use std::time::Instant;

use egui::{Context, FullOutput, Plugin, RawInput};

const TARGET: &str = "frames";

pub fn install(ctx: &Context) {
    if log::log_enabled!(target: TARGET, log::Level::Trace) {
        ctx.add_plugin(Stopwatch(Instant::now()));
    }
}

/// When the frame began.
struct Stopwatch(Instant);

impl Plugin for Stopwatch {
    fn debug_name(&self) -> &'static str {
        "stopwatch"
    }

    fn input_hook(&mut self, _: &Context, _: &mut RawInput) {
        self.0 = Instant::now();
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        // eframe makes the triangles later, together with the driver's work, so they are made twice.
        ctx.tessellate(output.shapes.clone(), output.pixels_per_point);
        log::trace!(target: TARGET, "frame took {} us", self.0.elapsed().as_micros());
    }
}
