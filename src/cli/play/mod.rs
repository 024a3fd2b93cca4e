//! `play`: the game in a terminal.

mod input;
mod screen;

use std::{
    io::{self, IsTerminal},
    sync::mpsc::TryRecvError,
    time::Instant,
};

use input::{HELP, Request};
use screen::Screen;

use super::{Failure, args::GameArgs};
use crate::{
    app::{Analyst, App, Front, words},
    referee::Command,
    rules::{MoveError, Shape},
    store::Store,
    text::printable,
    wake::Bell,
};

/// How much of a line that was not understood is quoted back.
const QUOTED_CHARS: usize = 20;

pub(super) fn run(args: &GameArgs) -> Result<(), Failure> {
    let front = if io::stdin().is_terminal() { Front::Terminal } else { Front::Script };
    let bell = Bell::new();
    let app = App::new(
        front,
        &args.flags()?,
        Store::of_this_user(),
        args.port.ports(),
        &bell.wake(),
        Instant::now(),
    );
    let mut play = Play {
        app,
        analyst: Analyst::new(bell.wake()),
        screen: Screen::new(front),
        has_quit: false,
    };
    play.screen.welcome(play.app.game())?;

    let lines = input::read_lines(bell.wake());
    while !play.has_quit {
        play.show_news()?;
        // Lines typed ahead wait for the computer's move, as they would in any terminal program.
        let line = if play.app.referee().is_thinking() {
            Err(TryRecvError::Empty)
        } else {
            lines.try_recv()
        };
        match line {
            Ok(Ok(line)) => play.obey(&line)?,
            Ok(Err(too_long)) => play.screen.refuse(too_long)?,
            Err(TryRecvError::Empty) => _ = bell.wait(play.app.referee().deadline()),
            Err(TryRecvError::Disconnected) => break,
        }
    }

    play.screen.close()?;
    play.app.link().settle(!play.has_quit);
    Ok(play.show_news()?)
}

struct Play {
    app: App,
    analyst: Analyst,
    screen: Screen,
    has_quit: bool,
}

impl Play {
    fn show_news(&mut self) -> io::Result<()> {
        for news in self.app.update(Instant::now()) {
            self.screen.show(&news, &self.app)?;
        }
        self.screen.prompt(self.app.game())
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        self.screen.line_was_entered();
        let position = self.app.game().position();
        let is_over = position.outcome().is_some();
        match Request::parse(line, position.shape()) {
            Request::Play(cell) => return self.command(Command::Play(cell)),
            Request::Undo => return self.command(Command::Undo),
            Request::Redo => return self.command(Command::Redo),
            Request::Hint if is_over => return self.screen.refuse(MoveError::GameOver),
            Request::Hint => return self.hint(),
            Request::Review => return self.review(),
            Request::Board => return self.screen.say(words::position(&position)),
            Request::Help => return self.screen.say(HELP),
            Request::New => self.app.new_game(Instant::now()),
            Request::Yes if is_over => self.app.new_game(Instant::now()),
            Request::No if is_over => self.has_quit = true,
            Request::Quit => self.has_quit = true,
            Request::Nothing => {}
            Request::Yes | Request::No | Request::Unknown => {
                let quoted = printable(&line.trim().chars().take(QUOTED_CHARS).collect::<String>());
                let digits =
                    if position.shape() == Shape::CLASSIC { ", a digit from 1 to 9" } else { "" };
                return self.screen.refuse(format_args!(
                    "\"{quoted}\" is not a move. Type a cell such as b2{digits}, or help"
                ));
            }
        }
        Ok(())
    }

    fn command(&mut self, command: Command) -> io::Result<()> {
        self.app.command(command, Instant::now()).or_else(|refusal| self.screen.refuse(refusal))
    }

    fn hint(&mut self) -> io::Result<()> {
        self.app.note_aid();
        let insight = self.analyst.study(self.app.game().position(), false).wait();
        insight.map_or(Ok(()), |insight| self.screen.say(format_args!("Hint: {}", insight.hint)))
    }

    fn review(&mut self) -> io::Result<()> {
        if self.app.game().moves().is_empty() {
            return self.screen.refuse("there is no move to review yet");
        }
        self.app.note_aid();
        let review = self.analyst.review(self.app.game().clone()).wait().unwrap_or_default();
        for (step, number) in review.steps.iter().zip(1..) {
            self.screen.say(format_args!("{number}. {step}"))?;
        }
        match review.turning_point(None) {
            Some(_) => Ok(()),
            None => self.screen.say(review.without_mistakes()),
        }
    }
}
