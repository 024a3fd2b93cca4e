//! Each pruning rule's promise, checked by a search that uses none of them.

use std::collections::{BTreeSet, HashMap};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{extra_marks, samples, shape};
use crate::{
    engine::{
        Stop,
        search::{
            Budget,
            board::SearchBoard,
            cells::{CellSet, each, only},
            finding::{Finding, Limit},
            geometry::Geometry,
            pairing::PairSearch,
            prover::Prover,
            table::FindingTable,
        },
    },
    rules::{Position, Shape},
};

const NO_LIMIT: u8 = u8::MAX;

/// Tries every move. Unlike plain minimax on positions, it takes any number of marks for each side.
struct Exhaustive {
    lines: Vec<CellSet>,
    cells: CellSet,
    known: HashMap<(CellSet, CellSet, bool, u8), bool>,
}

impl Exhaustive {
    fn new(shape: Shape) -> Exhaustive {
        let bit = |cell| only(shape.index(cell));
        Exhaustive {
            lines: shape.lines().map(|line| line.cells().map(bit).sum()).collect(),
            cells: shape.cells().map(bit).sum(),
            known: HashMap::new(),
        }
    }

    /// Whether the attacker wins within `limit` plies.
    fn wins(&mut self, attacker: CellSet, defender: CellSet, attacking: bool, limit: u8) -> bool {
        let has_line = |marks: CellSet| self.lines.iter().any(|line| line & !marks == 0);
        let empty = self.cells & !attacker & !defender;
        let limit = limit.min(empty.count_ones() as u8);
        if has_line(defender) || has_line(attacker) || limit == 0 {
            return !has_line(defender) && has_line(attacker);
        }
        if let Some(&known) = self.known.get(&(attacker, defender, attacking, limit)) {
            return known;
        }
        let wins = if attacking {
            each(empty).any(|cell| self.wins(attacker | only(cell), defender, false, limit - 1))
        } else {
            each(empty).all(|cell| self.wins(attacker, defender | only(cell), true, limit - 1))
        };
        self.known.insert((attacker, defender, attacking, limit), wins);
        wins
    }
}

/// Counts the boards on which `check` had something to check. Each sample is tried with either side
/// as the attacker.
fn count_checked(
    empty: usize,
    count: usize,
    mut check: impl FnMut(&Position, &SearchBoard, &mut Exhaustive) -> bool,
) -> usize {
    let mut checked = 0;
    for shape in ["4x4", "5x4", "5x5k4", "7x3", "6x5k4", "6x6"].map(shape) {
        let geometry = Geometry::new(shape);
        for position in samples(shape, empty, count) {
            let board = SearchBoard::new(&geometry, &position, position.to_move());
            for board in [board, board.swapped()] {
                checked += usize::from(check(&position, &board, &mut Exhaustive::new(shape)));
            }
        }
    }
    checked
}

#[test]
fn a_pairing_holds_even_if_every_unpaired_cell_is_lost() {
    let checked = count_checked(11, 60, |position, board, exhaustive| {
        if !PairSearch::is_hopeful(board) {
            return false;
        }
        let (stop, mut pairs) = (Stop::default(), PairSearch::new(board));
        let mut has_pairs = false;
        for defence in each(board.empty()).map(Some).take(3).chain([None]) {
            let Some(paired) = pairs.find(defence, &mut Budget::new(&stop)) else { continue };
            let defender = board.defender.marks | defence.map_or(0, only);
            let attacker = board.attacker.marks | board.empty() & !paired & !defender;
            assert!(!exhaustive.wins(attacker, defender, true, NO_LIMIT), "{position}");
            has_pairs |= paired != 0;
        }
        has_pairs
    });
    assert!(checked > 100, "{checked}");
}

#[test]
fn the_lines_kept_lack_just_the_smallest_sets_of_cells_that_win() {
    let checked = count_checked(12, 60, |position, board, exhaustive| {
        let open = exhaustive.lines.iter().filter(|&line| line & board.defender.marks == 0);
        let gaps: Vec<CellSet> = open.map(|line| line & !board.attacker.marks).collect();
        let is_least = |gap: &CellSet| gaps.iter().all(|other| other == gap || other & !gap != 0);
        let least: BTreeSet<CellSet> = gaps.iter().copied().filter(is_least).collect();
        let mut kept = Vec::new();
        board.for_each_gap(&board.attacker, |gap| kept.push(gap));
        kept.sort_unstable();
        assert_eq!(kept, Vec::from_iter(least), "{position}");
        kept.len() < gaps.len()
    });
    assert!(checked > 100, "{checked}");
}

#[test]
fn symmetries_take_lines_to_lines() {
    for shape in super::every_shape() {
        let (lines, symmetries) = (Exhaustive::new(shape).lines, Geometry::new(shape).symmetries);
        assert_eq!(symmetries.len(), if shape.width() == shape.height() { 7 } else { 3 });
        for symmetry in symmetries {
            assert!(lines.iter().all(|&line| lines.contains(&symmetry.image(line))), "{shape}");
        }
    }
}

/// Gives the losing side of each finding all that its zone allows, and searches again.
fn check_zones(empty: usize, count: usize) {
    let (stop, mut random) = (Stop::default(), Xoshiro256PlusPlus::seed_from_u64(1));
    let (mut wins, mut holds) = (0, 0);
    count_checked(empty, count, |position, board, exhaustive| {
        let (attacker, defender) = (board.attacker.marks, board.defender.marks);
        let table = FindingTable::new();
        let mut prover = Prover::new(&table, Budget::new(&stop));
        for attacking in [true, false] {
            let search = if attacking { Prover::attack } else { Prover::defend };
            match search(&mut prover, board, Limit::NONE).unwrap() {
                Finding::Held { zone, .. } => {
                    for _ in 0..8 {
                        let given = attacker | extra_marks(board, zone, &mut random);
                        assert!(
                            !exhaustive.wins(given, defender, attacking, NO_LIMIT),
                            "{position}"
                        );
                        holds += usize::from(given != attacker);
                    }
                }
                Finding::Win { plies, zone, .. } => {
                    for _ in 0..8 {
                        let given = defender | extra_marks(board, zone, &mut random);
                        assert!(exhaustive.wins(attacker, given, attacking, plies), "{position}");
                        wins += usize::from(given != defender && plies > 1);
                    }
                }
                Finding::NotWithin { .. } => panic!("{position}: there was no limit"),
            }
        }
        true
    });
    assert!(wins > count && holds > count, "{wins} wins and {holds} holds");
}

#[test]
fn findings_survive_all_that_their_zones_allow() {
    check_zones(12, 100);
}

#[test]
#[ignore = "slow: exhaustive search fourteen plies deep"]
fn deeper_findings_survive_all_that_their_zones_allow() {
    check_zones(14, 150);
}
