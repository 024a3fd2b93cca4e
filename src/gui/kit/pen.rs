//! Draws in a square whose sides run from -1 to 1, so that a picture is the same at any size.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::paint;

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    /// Points on the screen for one unit. A negative width mirrors the picture.
    scale: egui::Vec2,
}

impl<'a> Pen<'a> {
    pub fn new(painter: &'a Painter, room: Rect) -> Pen<'a> {
        let half = room.size().min_elem() / 2.0;
        Pen { painter, centre: room.center(), scale: vec2(half, half) }
    }

    pub fn mirrored(self) -> Pen<'a> {
        Pen { scale: vec2(-self.scale.x, self.scale.y), ..self }
    }

    /// This pen and its mirror image, for what comes in pairs.
    pub fn both_sides(self) -> [Pen<'a>; 2] {
        [self, self.mirrored()]
    }

    fn at(self, (x, y): Point) -> Pos2 {
        self.centre + vec2(x, y) * self.scale
    }

    pub fn disc(self, centre: Point, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.at(centre), radius * self.scale.y, colour);
    }

    pub fn oval(self, centre: Point, (x, y): Point, colour: Color32) {
        self.painter.add(Shape::ellipse_filled(self.at(centre), vec2(x, y) * self.scale.y, colour));
    }

    pub fn slab(self, from: Point, to: Point, radius: f32, colour: Color32) {
        let rect = Rect::from_two_pos(self.at(from), self.at(to));
        self.painter.rect_filled(rect, radius * self.scale.y, colour);
    }

    /// The corners must be in order round a convex shape.
    pub fn fill(self, corners: &[Point], colour: Color32) {
        let corners = corners.iter().map(|&corner| self.at(corner)).collect();
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    pub fn line(self, points: &[Point], width: f32, colour: Color32) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        paint::stroke(self.painter, points, width * self.scale.y, colour);
    }
}

/// Part of a circle, in turns clockwise from the top.
pub fn arc((x, y): Point, radius: f32, from: f32, to: f32) -> Vec<Point> {
    paint::arc(Pos2::new(x, y), radius, from, to).into_iter().map(Into::into).collect()
}
