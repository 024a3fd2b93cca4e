//! Children double-click. If the first click moves things about, as opening a panel or raising a
//! notice does, the second must not land on whatever has slid under the pointer.

use egui::{Context, Event, Id, Plugin, Pos2, RawInput, Ui};

const WITHIN_SECONDS: f64 = 0.5;
const WITHIN_POINTS: f32 = 6.0;

#[derive(Default)]
pub struct DoubleClickGuard {
    last: Option<Click>,
    /// A dropped press takes its release with it.
    is_dropping: bool,
}

struct Click {
    control: Id,
    at: Pos2,
    time: f64,
    control_has_moved: bool,
}

impl Plugin for DoubleClickGuard {
    fn debug_name(&self) -> &'static str {
        "double-click guard"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let (at, time) = ui.input(|input| (input.pointer.interact_pos(), input.time));
        if let Some((control, at)) = ui.interaction_snapshot(|now| now.clicked).zip(at) {
            self.last = Some(Click { control, at, time, control_has_moved: false });
        }
        if let Some(click) = &mut self.last {
            let rect = ui.viewport(|it| it.this_pass.widgets.get(click.control).map(|it| it.rect));
            click.control_has_moved = !rect.is_some_and(|rect| rect.contains(click.at));
        }
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.time());
        self.last.take_if(|click| now - click.time > WITHIN_SECONDS);
        input.events.retain(|event| {
            let &Event::PointerButton { pos, pressed, .. } = event else { return true };
            if pressed {
                self.is_dropping = self.last.as_ref().is_some_and(|click| {
                    click.control_has_moved && click.at.distance(pos) < WITHIN_POINTS
                });
            }
            !self.is_dropping
        });
    }
}
