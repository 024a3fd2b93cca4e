//! The window's icon: a cross and a ring on a tile, worked out pixel by pixel.

use egui::{Color32, IconData, Vec2, vec2};

use super::theme::{DARK, LIGHT};

const SIDE: u32 = 128;

pub fn icon() -> IconData {
    let point = |index: u32| {
        (vec2((index % SIDE) as f32, (index / SIDE) as f32) + Vec2::splat(0.5)) / SIDE as f32
    };
    IconData {
        rgba: (0..SIDE * SIDE).flat_map(|index| colour_at(point(index))).collect(),
        width: SIDE,
        height: SIDE,
    }
}

/// Each shape is given by a point's distance from its edge, in a square from 0 to 1.
fn colour_at(point: Vec2) -> [u8; 4] {
    let cover = |distance: f32| (0.5 - distance * SIDE as f32).clamp(0.0, 1.0);
    let tile =
        ((point - Vec2::splat(0.5)).abs() - Vec2::splat(0.28)).max(Vec2::ZERO).length() - 0.2;
    let from_cross = (point - Vec2::splat(0.33)).abs();
    let cross =
        (from_cross - Vec2::splat(((from_cross.x + from_cross.y) / 2.0).min(0.12))).length() - 0.05;
    let ring = ((point - Vec2::splat(0.66)).length() - 0.15).abs() - 0.05;
    let colour =
        LIGHT.x.lerp_to_gamma(Color32::WHITE, cover(cross)).lerp_to_gamma(DARK.o, cover(ring));
    [colour.r(), colour.g(), colour.b(), (255.0 * cover(tile)) as u8]
}
