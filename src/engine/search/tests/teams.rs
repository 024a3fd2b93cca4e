//! Several threads prove what one does.

use super::{samples, shape};
use crate::{
    engine::{
        Stop, Value,
        search::{Budget, Inquiry, Memory, Team, geometry::Geometry, table::FindingTable},
    },
    rules::{Mark, Position},
};

fn values(position: &Position, team: Team, table: FindingTable) -> Vec<Value> {
    let (memory, stop) =
        (Memory { geometry: Geometry::new(position.shape()), table }, Stop::default());
    let mut inquiry = Inquiry::new(&memory, position, Budget::new(&stop)).with_team(team);
    inquiry.prove_moves(|_| {});
    inquiry.analysis().moves.iter().map(|(_, verdict)| verdict.value).collect()
}

#[test]
fn a_team_gives_every_move_the_value_that_one_thread_gives() {
    // Early positions, whose questions are hard enough for the threads to start.
    for (board, empty) in [("5x5k4", 24), ("7x4", 26), ("6x5k4", 27), ("7x7", 45)] {
        for position in samples(shape(board), empty, 3) {
            let alone = values(&position, Team::Alone, FindingTable::new());
            assert!(!alone.contains(&Value::Unknown));
            assert_eq!(values(&position, Team::Of(4), FindingTable::new()), alone, "{position}");
        }
    }
}

#[test]
fn threads_that_overwrite_each_others_findings_still_agree() {
    let position = Position::new(shape("5x5k4"), Mark::X);
    assert_eq!(values(&position, Team::Of(4), FindingTable::cramped()), [Value::Draw; 25]);
}
