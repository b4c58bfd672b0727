use super::{BOARD, Board, Cell, Cells, Region, Side, Spot};

/// A board with the cells of its eight neighbours, so that look-ups can cross its edges.
pub struct Site<'a> {
    pub board: &'a Board,
    /// Row by row, with the board's own in the middle.
    around: [&'a Cells<Cell>; 9],
    region: Region,
}

impl<'a> Site<'a> {
    /// `cells` gives those of the board at a position. The slab is cut at the edges of `region`.
    pub fn new(board: &'a Board, region: Region, cells: impl Fn(Spot) -> &'a Cells<Cell>) -> Self {
        let around =
            std::array::from_fn(|index| cells(board.position + Spot::new(index as i32 % 3, index as i32 / 3) - 1));
        Self { board, around, region }
    }

    /// The cell at `at`, counted from the board's corner, which may lie up to one board outside it.
    #[inline]
    pub fn cell(&self, at: Spot) -> &'a Cell {
        let (board, within) = ((at + BOARD) / BOARD, (at + BOARD) % BOARD);
        &self.around[(board.y * 3 + board.x) as usize][within]
    }

    /// Whether the slab is cut along this side of the board.
    pub fn is_cut(&self, side: Side) -> bool {
        !self.region.contains(self.board.position + side.step())
    }

    /// Whether a cell lies within the slab.
    pub fn shows(&self, at: Spot) -> bool {
        self.region.contains(self.board.position + (at + BOARD) / BOARD - 1)
    }
}
