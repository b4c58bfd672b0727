//! Orders as text: `TOOL X,Y [X,Y]`, one to a line.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::City;
use super::orders::{Order, Quote, Refusal};
use super::tools::{TOOLS, Tool};
use crate::grid::{Spot, spot};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SyntaxError {
    #[error("there is no tool called {0:?}; use one of {names}", names = tool_names())]
    Tool(String),
    #[error("{found:?} isn't one or two cells; give whole numbers, as in `{tool} 4,7` or `{tool} 4,7 12,7`")]
    Cells { tool: &'static str, found: String },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlanError {
    #[error("line {0}: {1}")]
    Syntax(usize, SyntaxError),
    #[error("line {0}: {1}")]
    Refused(usize, Refusal),
    #[error("it holds no orders; write one a line, such as `road 4,7 12,7`")]
    Empty,
}

fn tool_names() -> String {
    TOOLS.each_ref().map(|tool| tool.name).join(", ")
}

/// Enough of some text to recognise it by.
fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}

impl FromStr for Order {
    type Err = SyntaxError;

    fn from_str(line: &str) -> Result<Self, SyntaxError> {
        // Word processors and input methods write full-width forms and a true minus sign.
        let line = line.nfkc().collect::<String>().replace('−', "-");
        let line = line.trim();
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let tool = Tool::named(name).ok_or_else(|| SyntaxError::Tool(excerpt(name)))?;
        match parse_cells(rest).as_deref() {
            Some(&[at]) => Ok(Self { tool, from: at, to: at }),
            Some(&[from, to]) => Ok(Self { tool, from, to }),
            _ => Err(SyntaxError::Cells { tool: tool.name, found: excerpt(rest.trim()) }),
        }
    }
}

/// Spaces may stand on either side of a comma.
fn parse_cells(text: &str) -> Option<Vec<Spot>> {
    let closed_up = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let cell = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some(spot(x.parse().ok()?, y.parse().ok()?))
    };
    closed_up.split_whitespace().map(cell).collect()
}

impl City {
    /// Carries out every order of a plan, or none. Blank lines are skipped, and `#` starts a comment.
    pub fn apply_plan(&mut self, plan: &str) -> Result<Quote, PlanError> {
        let lines = (1..).zip(plan.lines().map(|line| line.split('#').next().unwrap_or(line).trim()));
        let mut orders = Vec::new();
        for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
            orders.push((number, line.parse::<Order>().map_err(|error| PlanError::Syntax(number, error))?));
        }
        if orders.is_empty() {
            return Err(PlanError::Empty);
        }

        let (mut draft, mut total) = (self.clone(), Quote::default());
        for (number, order) in orders {
            let quote = draft.apply(&order).map_err(|refusal| PlanError::Refused(number, refusal))?;
            total.cells.extend(quote.cells);
            total.cost += quote.cost;
        }
        *self = draft;
        Ok(total)
    }
}
