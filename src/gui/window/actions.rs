//! What the mouse and the keyboard can ask for.

use egui::{Context, ViewportCommand};

use super::Window;
use crate::{
    app::words,
    engine::Level,
    gui::pages::Page,
    referee::{Command, Game, Refusal},
    rules::{Cell, MoveError, Position, Shape},
};

#[derive(Clone, Debug)]
pub enum Action {
    Click(Cell),
    PlayNumber(usize),
    PlayCursor,
    /// Steps right and down.
    MoveCursor(isize, isize),
    NewGame,
    Undo,
    Redo,
    Hint,
    Review,
    /// No level means two players.
    ChooseOpponent(Option<Level>),
    Practise(Game),
    SpeakPosition,
    ToggleValues,
    ToggleMute,
    Copy,
    AskForPaste,
    Paste(String),
    Toggle(Page),
    ClosePage,
    Quit,
}

impl Window {
    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        let position = self.app.game().position();
        let shape = self.shown_position().shape();
        match action {
            Action::Click(cell) => {
                self.focus.follow(cell);
                self.play(cell);
            }
            Action::PlayNumber(number) => match shape.numbered_cell(number) {
                Some(cell) => {
                    self.focus.go_to(ctx, cell);
                    self.play(cell);
                }
                None if shape != Shape::CLASSIC => {
                    self.messages.remark("On this board, use the arrow keys and Enter.")
                }
                None => {}
            },
            Action::PlayCursor if self.focus.is_on_board(ctx, shape) => {
                self.play(self.focus.cursor(shape))
            }
            Action::MoveCursor(right, down) if self.focus.is_on_board(ctx, shape) => {
                let cursor = self.focus.cursor(shape);
                self.focus.go_to(
                    ctx,
                    cursor
                        .offset(right, down)
                        .filter(|&cell| shape.contains(cell))
                        .unwrap_or(cursor),
                );
            }
            // The first key only shows where the keyboard is.
            Action::PlayCursor | Action::MoveCursor(..) => {
                self.focus.stray_press(self.now);
                self.focus.go_to(ctx, self.focus.cursor(shape));
            }
            Action::NewGame => self.app.new_game(self.now),
            Action::Undo => self.command(Command::Undo),
            Action::Redo => self.command(Command::Redo),
            Action::Hint if position.outcome().is_some() => self.refuse(MoveError::GameOver.into()),
            Action::Hint if self.app.referee().is_thinking() => self.refuse(Refusal::Thinking),
            Action::Hint => {
                self.pages.game_went_on();
                self.messages.caption = None;
                self.study.ask_for_hint(position);
            }
            Action::Review => self.pages.show_page(Page::Review),
            Action::ChooseOpponent(level) => self.choose_opponent(level),
            Action::Practise(game) => {
                let shape = game.start().shape();
                self.app.start(game, self.now);
                self.pages.make_way_for_board();
                self.focus.return_to_board(ctx, shape);
            }
            Action::SpeakPosition => {
                self.messages.say(words::position(&self.shown_position()));
                self.messages.say(format!("{}.", self.headline().1));
            }
            Action::ToggleValues => {
                self.study.shows_values ^= true;
                self.messages.say(if self.study.shows_values {
                    "Move values on."
                } else {
                    "Move values off."
                });
            }
            Action::ToggleMute => {
                let mute = !self.app.settings().mute;
                self.app.change_settings(self.now, |settings| settings.mute = mute);
                self.messages.remark(if mute { "Muted." } else { "Sound on." });
            }
            Action::Copy => {
                ctx.copy_text(self.shown_position().to_string());
                self.messages.remark("Position copied.");
            }
            Action::AskForPaste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Paste(text) => self.paste(ctx, &text),
            Action::Toggle(page) if self.pages.open() != Some(page) => self.pages.show_page(page),
            Action::Toggle(_) | Action::ClosePage => {
                if self.pages.close() {
                    self.focus.return_to_board(ctx, position.shape());
                }
            }
            Action::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn play(&mut self, cell: Cell) {
        self.focus.stray_press(self.now);
        if self.pages.hides_game() {
            self.messages.say("Close the panel to play on.");
        } else {
            self.command(Command::Play(cell));
        }
    }

    fn command(&mut self, command: Command) {
        if let Err(refusal) = self.app.command(command, self.now) {
            self.refuse(refusal);
        }
    }

    /// Anyone who sees the board sees why, so this is only spoken.
    fn refuse(&mut self, refusal: Refusal) {
        self.messages.say(words::refusal(refusal));
    }

    fn choose_opponent(&mut self, level: Option<Level>) {
        self.app.change_settings(self.now, |settings| {
            settings.two_player = level.is_none();
            settings.level = level.unwrap_or(settings.level);
        });
        // A reopened or retried game can have another opponent than the settings had.
        if self.app.game().players.level() != level {
            self.app.new_game(self.now);
        }
    }

    /// The player takes the side to move, or the computer would change the position at once.
    fn paste(&mut self, ctx: &Context, text: &str) {
        match text.parse::<Position>() {
            Ok(position) => {
                let players = self.app.game().players.with_person_as(position.to_move());
                self.act(ctx, Action::Practise(Game::practice(players, position)));
            }
            Err(cause) => self.messages.complain(format!("That is not a position: {cause}.")),
        }
    }
}
