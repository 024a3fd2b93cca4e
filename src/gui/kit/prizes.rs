//! Stars and confetti.

use std::{f32::consts::TAU, time::Duration};

use egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::theme::{Palette, rgb};

pub const GOLD: Color32 = rgb(0xF2B01E);
const PAPERS: [Color32; 5] = [GOLD, rgb(0x3D86EB), rgb(0xEE7436), rgb(0x3FB464), rgb(0xE0569B)];
const PIECES: usize = 90;
pub const CONFETTI_TIME: Duration = Duration::from_millis(2200);

/// A row of `most` stars in the middle of `room`, as high as it is. Those earned are filled.
pub fn stars(painter: &Painter, room: Rect, earned: u8, most: u8, palette: &Palette) {
    let radius = room.height() / 2.0;
    for star in 0..most {
        let along = f32::from(star) - f32::from(most - 1) / 2.0;
        let centre = room.center() + vec2(along * 2.2 * radius, radius * 0.08);
        let corner = |index: u8| {
            let reach = if index.is_multiple_of(2) { radius } else { radius * 0.48 };
            centre + reach * Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25))
        };
        let mut edge = Stroke::new((radius * 0.12).max(1.1), palette.quiet);
        if star < earned {
            // egui fills only convex shapes, so a star is five kites and a disc over their seams.
            for tip in [2, 4, 6, 8, 10] {
                let kite = vec![centre, corner(tip - 1), corner(tip), corner(tip + 1)];
                painter.add(Shape::convex_polygon(kite, GOLD, Stroke::NONE));
            }
            painter.circle_filled(centre, radius * 0.48, GOLD);
            edge.color = rgb(0xA87400);
        }
        painter.add(Shape::closed_line((0..10).map(corner).collect(), edge));
    }
}

/// Two bursts from the lower corners of `room`. Where each piece is follows from `age` alone.
pub fn confetti(painter: &Painter, room: Rect, age: Duration) {
    let time = age.div_duration_f32(CONFETTI_TIME);
    let mut dice = SmallRng::seed_from_u64(0);
    for piece in 0..PIECES {
        let [spread, lift, spin]: [f32; 3] = dice.random();
        let thrown = 1.0 - (-6.0 * time).exp();
        let inwards = (0.03 + 0.5 * spread) * thrown + 0.012 * (time * 14.0 + spin * TAU).sin();
        let x = if piece % 2 == 0 { inwards } else { 1.0 - inwards };
        let y = 0.85 - (0.3 + 0.62 * lift) * thrown + 0.6 * time * time;
        let length = (room.size().min_elem() * 0.012).max(4.5);
        let along = Vec2::angled(spin * TAU + time * (6.0 + 12.0 * lift)) * length;
        let centre = room.lerp_inside(vec2(x, y));
        let colour =
            PAPERS[piece % PAPERS.len()].gamma_multiply(((1.0 - time) * 4.0).clamp(0.0, 1.0));
        painter.line_segment(
            [centre - along, centre + along],
            Stroke::new(length * (0.7 + 0.5 * spin), colour),
        );
    }
}
