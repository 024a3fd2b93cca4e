//! Everything that is said to a player. The sentences are in `words/`, one Fluent file a language;
//! the code here picks the message for each thing that the layers below report.

/// A message in a language: `tr!(words, "moved-you", mark, cell)`. The id and the variables are
/// checked against the English file as it compiles.
macro_rules! tr {
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $words.loader(),
            $id
            $(, $name = $crate::words::Variable::filled_in(&$crate::words::tr!(@ $name $($value)?)))*
        )
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

mod advice;
mod game;
mod language;
mod problems;
mod variable;

use std::fmt::Display;

pub(crate) use game::Names;
pub(crate) use language::Words;
pub(crate) use variable::Variable;

impl Words {
    /// Joins items as a sentence would: `a1, b2 and c3`.
    pub fn listed(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => tr!(self, "list", others = items.join(", "), last),
            None => String::new(),
        }
    }
}

#[cfg(test)]
mod tests;
