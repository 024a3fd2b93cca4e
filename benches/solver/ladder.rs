//! How each level fares on the larger presets against a greedy player and a careless one.

use std::time::Duration;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tictactone::{
    engine::{Level, Opponent},
    rules::{Cell, Mark, Outcome, Position, Shape},
};

use crate::{empty_board, rival::lines, timed};

const GAMES: u64 = 200;
const BOARDS: [&str; 3] = ["5x5k4", "6x6k4", "7x7k5"];
const LEVELS: [Level; 6] =
    [Level::Random, Level::Novice, Level::Blocker, Level::Tricky, Level::Safe, Level::Master];

/// Wins, else blocks, else takes the cell whose open lines are fullest. It never looks ahead.
struct Greedy {
    lines: Vec<u64>,
    random: Xoshiro256PlusPlus,
}

impl Greedy {
    fn choose(&mut self, position: &Position) -> Option<Cell> {
        let shape = position.shape();
        let bit = |cell: Cell| 1 << (cell.row() * shape.width() + cell.column());
        let marks = |mark| -> u64 {
            shape.cells().filter(|&cell| position.mark_at(cell) == Some(mark)).map(bit).sum()
        };
        let (mine, theirs) = (marks(position.to_move()), marks(position.to_move().other()));
        let worth = |cell| {
            let counts = |own: u64, other: u64| {
                let open =
                    self.lines.iter().filter(move |&it| it & bit(cell) != 0 && it & other == 0);
                open.map(move |line| (line & own).count_ones())
            };
            let completes = |marks| marks as usize + 1 == shape.line_length();
            let both = counts(mine, theirs).chain(counts(theirs, mine));
            let fullness: u32 = both.map(|marks| 4u32.pow(marks)).sum();
            (counts(mine, theirs).any(completes), counts(theirs, mine).any(completes), fullness)
        };
        let top = position.legal_moves().map(worth).max()?;
        let best: Vec<Cell> = position.legal_moves().filter(|&cell| worth(cell) == top).collect();
        best.choose(&mut self.random).copied()
    }
}

#[derive(Default)]
struct MatchScore {
    wins: u32,
    ties: u32,
    losses: u32,
    slowest_answer: Duration,
}

/// The challenger's score as X against `level`, starting in turn.
fn challenge<C>(shape: Shape, level: Level, challenger: impl Fn(u64) -> C) -> MatchScore
where
    C: FnMut(&Position) -> Option<Cell>,
{
    let mut score = MatchScore::default();
    for seed in 0..GAMES {
        let (mut x, mut o) = (challenger(2 * seed), Opponent::with_seed(level, 2 * seed + 1));
        let mut position = Position::new(shape, [Mark::X, Mark::O][seed as usize % 2]);
        while position.outcome().is_none() {
            let cell = if position.to_move() == Mark::X {
                x(&position)
            } else {
                let (cell, time) = timed(|| o.choose(&position));
                score.slowest_answer = score.slowest_answer.max(time);
                cell
            };
            position = position.play(cell.expect("the game is not over")).expect("a legal move");
        }
        match position.outcome() {
            Some(Outcome::Won(Mark::X)) => score.wins += 1,
            Some(Outcome::Won(Mark::O)) => score.losses += 1,
            _ => score.ties += 1,
        }
    }
    score
}

/// `blocker` stands for careless play: it sees a win in one, and nothing else. Levels that are
/// named on the command line play alone.
pub fn run() {
    let named: Vec<Level> = std::env::args().filter_map(|arg| arg.parse().ok()).collect();
    let levels = if named.is_empty() { &LEVELS[..] } else { &named };
    println!("\nwins-ties-losses in {GAMES} games of");
    println!("{:<16} {:>12} {:>12} {:>14}", "against", "greedy", "blocker", "slowest move");
    for (board, &level) in
        BOARDS.into_iter().flat_map(|it| levels.iter().map(move |level| (it, level)))
    {
        let shape = empty_board(board).shape();
        let greedy = challenge(shape, level, |seed| {
            let random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut greedy = Greedy { lines: lines(shape), random };
            move |position| greedy.choose(position)
        });
        let careless = challenge(shape, level, |seed| {
            let mut blocker = Opponent::with_seed(Level::Blocker, seed);
            move |position| blocker.choose(position)
        });
        let slowest = greedy.slowest_answer.max(careless.slowest_answer);
        let [greedy, careless] =
            [greedy, careless].map(|it| format!("{}-{}-{}", it.wins, it.ties, it.losses));
        println!("{board} {level:<10} {greedy:>12} {careless:>12} {slowest:>14.2?}");
    }
}
