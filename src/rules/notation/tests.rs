use proptest::prelude::*;

use super::{ParsePositionError::*, *};
use crate::rules::tests::{any_position, at, every_position, seeded};

fn assert_all_read_as(standard: &str, forms: &[&str]) {
    for form in forms {
        assert_eq!(
            form.parse::<Position>().map(|p| p.to_string()).as_deref(),
            Ok(standard),
            "{form:?}"
        );
    }
}

#[test]
fn every_form_gives_the_same_position() {
    assert_all_read_as(
        ".xx/o.o/.xo",
        &[
            ".XX/O.O/.XO",
            "_xx/o_o/_xo",
            "-xx|o-o|-xo",
            ".xx o.o .xo",
            ".xx\r\no.o\r\n.xo\r\n",
            ".xxo.o.xo",
            "0,1,1,2,0,2,0,1,2",
            "011202012",
            "BOARD 011202012",
            "011/202/012",
            "[0, 1, 1, 2, 0, 2, 0, 1, 2]",
            "{0,1,1,2,0,2,0,1,2};",
            "[[0,1,1],[2,0,2],[0,1,2]]",
            "[[0 1 1]\n [2 0 2]\n [0 1 2]]",
            "0,1,1,\n2,0,2,\n0,1,2,",
            "0,1,1 2,0,2 0,1,2",
            ",x,x,o,,o,,x,o",
            ";x;x;o;;o;;x;o",
            "\tx\tx\to\t\to\t\tx\to",
            "\tx\tx\no\t\to\n\tx\to\n",
            ",x,x/o,,o/,x,o",
            ",x,x;o,,o;,x,o",
            "\"\",\"x\",\"x\",\"o\",\"\",\"o\",\"\",\"x\",\"o\"",
            "[null,'x','x','o',None,'o','','x','o']",
            "[['','x','x'],['o','','o'],['','x','o']]",
            ". x x o . o . x o",
            ". x x | o . o | . x o",
            ". x x / o . o / . x o x",
            "\u{feff}  \".xx/o.o/.xo\" ,,",
            "\t.xx/o.o/.xo;",
            "“.xx/o.o/.xo”",
            ".xx,o.o,.xo",
            ".xx / o.o / .xo x k3",
            ".xx/o.o/.xo (X to move)",
            "·××/○·○/·×○",
            "0,1,1,2,0,2,0,1,2,,",
            "\t0,1,1,2,0,2,0,1,2",
            "0,1,1,2,0,2,0,1,2 x",
            "   | X | X\n---+---+---\n O |   | O\n---+---+---\n   | X | O",
            "| |x|x|\n|o| |o|\n| |x|o|",
            "/.xx/o.o/.xo/",
            "0.0,1.0,1.0,2.0,0.0,2.0,0.0,1.0,2.0",
            "0.00e+00 1.00e+00 1.00e+00 2.00e+00 0.00e+00 2.00e+00 0.00e+00 1.00e+00 2.00e+00",
            "[[0. 1. 1.]\n [2. 0. 2.]\n [0. 1. 2.]]",
            "０，１，１，２，０，２，０，１，２",
            "．Ｘｘ／ｏ．ｏ／．ｘｏ",
        ],
    );
    assert_all_read_as(
        ".../.../...",
        &["…/…/…", "---------", ",,,,,,,,", "000000000", "[,,,,,,,,]"],
    );
    assert_all_read_as(
        "x../.o./... o",
        &["x...o.... O", "x,,,,o,,,,,o", "x../.o./...,o", "100020000 o"],
    );
    assert_all_read_as("x../.o./...", &["x,,,,o,,,,", "x,,,,o,,,,,"]);
    assert_all_read_as(
        "..../.xo./..../.... o k3",
        &["..../.xo./..../.... k3 o", ".... .xo. .... .... o K=3"],
    );
}

/// The position in each way that people draw a 3x3 board.
fn drawings(position: &Position) -> Vec<String> {
    let rows = |empty: char, cell: &dyn Fn(char) -> String, wall: &str| -> Vec<String> {
        let symbol = |at| position.mark_at(at).map_or(empty, Mark::letter);
        let cells: Vec<String> = position.shape().cells().map(symbol).map(cell).collect();
        cells.chunks(3).map(|row| row.join(wall)).collect()
    };
    let framed =
        |rows: Vec<String>| rows.iter().map(|row| format!("|{row}|\n")).collect::<Vec<_>>();
    let spaced = rows(' ', &|c| format!(" {c} "), "|");
    let dotted = rows('.', &|c| format!(" {c} "), "|");
    let underlined = rows('_', &|c| format!("_{c}_"), "|");
    let (tall, markdown) = ("   |   |   \n", framed(spaced.clone()));
    vec![
        spaced.join("\n---+---+---\n"),
        spaced.join("\n-----------\n"),
        spaced.join("\n___|___|___\n"),
        format!("{tall}{}\n{tall}", spaced.join(&format!("\n___|___|___\n{tall}"))),
        format!("{}\n{}\n{}", underlined[0], underlined[1], spaced[2]),
        underlined.join("\n"),
        rows('_', &String::from, "|").join("\n"),
        framed(rows('.', &String::from, "")).concat(),
        framed(rows('-', &String::from, "")).concat(),
        format!("|---|\n{}|---|", framed(rows('.', &String::from, "")).concat()),
        format!("+---+---+---+\n{}+---+---+---+", markdown.join("+---+---+---+\n")),
        format!("{}|---|---|---|\n{}{}", markdown[0], markdown[1], markdown[2]),
        format!(
            "    a   b   c\n1  {}\n   ---+---+---\n2  {}\n   ---+---+---\n3  {}",
            dotted[0], dotted[1], dotted[2]
        ),
    ]
}

#[test]
fn every_drawing_of_every_position_is_read_as_it_looks() {
    for position in every_position(super::Shape::CLASSIC) {
        let shown = at(&position.to_string()[..11]);
        for drawing in drawings(&position) {
            assert_eq!(drawing.parse(), Ok(shown), "\n{drawing}");
        }
    }
    assert_all_read_as(
        "x.../..../..o./...x",
        &["|x...|\n|....|\n|..o.|\n|...x|", "a\tb\tc\td\nx\t\t\t\n\t\t\t\n\t\to\t\n\t\t\tx"],
    );
}

#[test]
fn the_side_to_move_is_inferred() {
    for (text, to_move) in [
        ("x../.../...", Mark::O),
        ("o../.../...", Mark::X),
        ("xo./.../...", Mark::X),
        ("xxx/oo./o..", Mark::O),
    ] {
        assert_eq!(at(text).to_move(), to_move, "{text}");
    }
}

#[test]
fn an_impossible_position_names_its_cause() {
    for (text, cause) in [
        ("", WrongLength(0)),
        ("xo.xo.xo", WrongLength(8)),
        ("xo.xo.xo.. x", WrongLength(10)),
        ("0,1,2,0", WrongLength(4)),
        ("xo./xo/...", UnevenRows(3, 2)),
        ("xo./.../..z", UnknownCharacter('z')),
        ("0,1,3,0,0,0,0,0,0", UnknownCharacter('3')),
        ("x0./.../...", MixedForms),
        ("1,0,0,0,-1,0,0,0,0", MinusOne),
        ("1|0|0\n0|-1|0\n0|0|0", MinusOne),
        (",x,x,o,,o,,x,o,", ExtraBlank),
        ("xo./...", Shape(ShapeError::OutsideLimits)),
        (".../.../... k4", Shape(ShapeError::OutsideLimits)),
        ("xx./.../...", TooMany(Mark::X)),
        ("x../.../... x", WrongTurn(Mark::X)),
        ("xxx/oo./o.. x", WrongTurn(Mark::X)),
        ("xxx/ooo/...", TwoWinners),
        ("xxx/oo./oo.", PlayAfterWin(Mark::X)),
        ("xxx.o/oo..o/xxx../o.... k3", PlayAfterWin(Mark::X)),
        (&" ".repeat(MAX_TEXT_BYTES + 1), TooLong),
    ] {
        assert_eq!(text.parse::<Position>(), Err(cause), "{text}");
    }
}

#[test]
fn exactly_the_reachable_boards_are_read() {
    let reachable: std::collections::HashSet<Position> =
        every_position(super::Shape::CLASSIC).into_iter().collect();
    let boards = (0..3usize.pow(9))
        .map(|n| (0..9).map(|i| ['.', 'x', 'o'][n / 3usize.pow(i) % 3]).collect::<String>());
    let read =
        boards.flat_map(|board| ["x", "o"].map(|side| format!("{board} {side}").parse().ok()));
    assert_eq!(read.flatten().collect::<std::collections::HashSet<Position>>(), reachable);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn notation_round_trips(position in any_position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn any_text_is_read_or_refused(text in r"\PC{0,30}|[xo012._,;/| \t\n\[\]k…-]{0,24}|([xo.]?[,;| \n]){8,12}|(a b c\n)?([123]?[xo_ |+-]{0,9}\n){3,6}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
