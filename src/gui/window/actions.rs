//! Carries out each `Action`.

use egui::{Context, ViewportCommand};

use super::Window;
use crate::{
    app::{Reviewer, words},
    engine::Level,
    gui::{
        action::{Action, Page},
        game,
        pages::RESET_QUESTION,
    },
    referee::{Command, Game, Refusal},
    rules::{Cell, MoveError, Position, Shape},
    sketch,
    text::printable,
};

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
                self.reviewer = Reviewer::default();
                self.messages.caption = None;
                self.coach.ask_for_hint(position);
            }
            Action::Review => self.open_page(Page::Review),
            Action::ChooseOpponent(level) => self.choose_opponent(level),
            Action::Practise(game) => {
                let shape = game.start().shape();
                self.app.start(game, self.now);
                if self.is_narrow {
                    self.close_page();
                }
                self.focus.return_to_board(ctx, shape);
            }
            Action::SpeakPosition => {
                self.messages.say(words::position(&self.shown_position()));
                self.messages.say(format!("{}.", game::headline(&self.scene()).1));
            }
            Action::ToggleValues => {
                self.coach.shows_values ^= true;
                self.messages.say(if self.coach.shows_values {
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
            Action::Toggle(page) if self.page != Some(page) => self.open_page(page),
            Action::Toggle(_) | Action::ClosePage => {
                if self.close_page() {
                    self.focus.return_to_board(ctx, position.shape());
                }
            }
            Action::ReviewGame(game) => self.reviewer = Reviewer::of(&game),
            Action::ReviewMove(index) => {
                self.reviewer.select(index);
                self.say_reviewed_move();
            }
            Action::Change(setting) => {
                self.app.change_settings(self.now, move |settings| setting.apply(settings))
            }
            Action::AskToReset(is_asking) => {
                self.is_asking_to_reset = is_asking;
                self.messages.say(if is_asking { RESET_QUESTION } else { "Scores kept." });
            }
            Action::ResetScore => {
                self.is_asking_to_reset = false;
                self.app.reset_score();
                self.messages.say("Scores reset.");
            }
            Action::Connect(path) => self.app.connect(&path),
            Action::Decline(port) => self.ports.decline(port),
            Action::Disconnect => self.app.disconnect(),
            Action::UseMock => {
                self.app.disconnect();
                self.app.change_settings(self.now, |settings| settings.device = None);
            }
            Action::TryTone(melody) => self.app.link().send(melody),
            Action::PressMock(button) => self.app.mock().press(button),
            Action::PlugMock(true) => self.app.mock().plug_in(self.now),
            Action::PlugMock(false) => self.app.mock().unplug(),
            Action::SaveSketch(folder) => {
                let outcome = match sketch::save(folder.trim().as_ref()) {
                    Ok(file) => format!("Saved as {}.", printable(&file.display().to_string())),
                    Err(error) => format!("Not saved: {error}."),
                };
                self.messages.say(self.sketch_saved.insert(outcome).as_str());
            }
            Action::DismissTrouble => self.trouble_is_dismissed = true,
            Action::DismissNotice => self.messages.dismiss_notice(),
            Action::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn open_page(&mut self, page: Page) {
        self.page_has_just_opened = self.page.is_none_or(|open| open.title() != page.title());
        self.close_page();
        self.page = Some(page);
        if page == Page::Review {
            self.reviewer = Reviewer::of(self.app.game());
        }
    }

    /// Returns whether a page was open.
    fn close_page(&mut self) -> bool {
        (self.reviewer, self.is_asking_to_reset) = Default::default();
        self.page.take().is_some()
    }

    fn play(&mut self, cell: Cell) {
        self.focus.stray_press(self.now);
        if self.reviewer.selected().is_some() || (self.is_narrow && self.page.is_some()) {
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
