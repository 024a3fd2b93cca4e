//! Removes what people and their programs put around a position.

use super::{Mark, ParsePositionError, drawing};

/// What may stand between cells or rows, from the most row-like to the least.
pub(super) const SEPARATORS: [char; 7] = ['\n', '/', '|', ';', '\t', ',', ' '];

/// `board` starts the sketch's own line, as in `BOARD 011202012`.
const WORDS: [(&str, &str); 5] =
    [("null", "."), ("none", "."), (" to move", ""), (" to play", ""), ("board ", "")];

/// Lower-case text with `.` for each written empty cell, and without quotes, brackets or rules.
pub(super) fn tidy(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars().map(narrow).flat_map(char::to_lowercase) {
        match c {
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\u{feff}' | '\u{200b}' | '\u{fe0f}' =>
                {}
            '×' | '✕' | '✖' | '✗' | '❌' => plain.push('x'),
            '○' | '◯' | '⭕' => plain.push('o'),
            '–' | '−' => plain.push('-'),
            '·' | '•' | '⬜' => plain.push('.'),
            // Word processors and phones turn three dots into one character.
            '…' => plain.push_str("..."),
            '\r' => plain.push('\n'),
            '\\' => plain.push('/'),
            '│' => plain.push('|'),
            '(' | '{' => plain.push('['),
            ')' | '}' => plain.push(']'),
            '\n' | '\t' => plain.push(c),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    if plain.contains(['b', 'n', 't']) {
        for (word, meaning) in WORDS {
            plain = plain.replace(word, meaning);
        }
    }
    without_decimals(drawing::rows_only(without_brackets(plain)).replace(drawing::STROKES, "."))
}

/// East Asian keyboards type a full-width twin of each ASCII character.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        _ => c,
    }
}

/// Data tools print the array form's 1 as `1.0`, `1.` or `1.000e+00`, where the dot is no cell.
fn without_decimals(text: String) -> String {
    let is_decimal = |field: &str| {
        matches!(field.trim_end_matches("e+00").trim_end_matches('0'), "0." | "1." | "2.")
    };
    let fields = || text.split(SEPARATORS).filter(|field| !field.is_empty());
    if !fields().all(is_decimal) || fields().count() < 9 {
        return text;
    }
    let is_fraction = |c| !SEPARATORS.contains(&c);
    let mut parts = text.split('.');
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.trim_start_matches(is_fraction))).collect()
}

/// Inner brackets, as in `[[0,1,1],[2,0,2],[0,1,2]]`, mark rows.
fn without_brackets(text: String) -> String {
    if !text.contains(['[', ']']) {
        return text;
    }
    let has_content =
        |part: &&str| part.contains(|c| !SEPARATORS.contains(&c)) || part.matches(',').count() > 1;
    let parts: Vec<&str> = text.split(['[', ']']).filter(has_content).collect();
    parts.join("\n")
}

/// Splits off a `k4` or `k=4` that stands after the rows.
pub(super) fn take_line_length(text: String) -> (String, Option<usize>) {
    let Some((before, after)) = text.split_once('k') else { return (text, None) };
    let after = after.trim_start_matches(['=', ' ']);
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &after[..after.len() - rest.len()];
    if digits.is_empty() {
        return (text, None);
    }
    let before = before.strip_suffix(SEPARATORS).unwrap_or(before);
    (format!("{before}{rest}"), Some(digits.parse().unwrap_or(usize::MAX)))
}

/// Splits off a lone `x` or `o` at the end.
pub(super) fn split_side(text: &str) -> Option<(&str, Mark)> {
    let (rest, last) = text.trim_end_matches(SEPARATORS).rsplit_once(SEPARATORS)?;
    Some((rest, last.parse().ok()?))
}

pub(super) fn check_characters(text: &str) -> Result<(), ParsePositionError> {
    match text.chars().find(|c| !"xo.012".contains(*c) && !SEPARATORS.contains(c)) {
        Some(unknown) => Err(ParsePositionError::UnknownCharacter(unknown)),
        None => Ok(()),
    }
}
