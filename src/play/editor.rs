//! Setting up a position by hand.

use super::{BoardView, Feedback, Notice, QueryAnswer};
use crate::rules::{
    Board, Color, MiniGame, Piece, Position, Role, Setup, Square, SquareSet, Variant, Wing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Editor {
    /// Its castling rooks are wishes: each counts only while king and rook stand ready.
    setup: Setup,
    selected: Option<Square>,
    pub tool: Tool,
}

/// What a click on a square does. A drag moves a piece, whatever the tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Erase,
    Place(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Choose(Tool),
    Touch(Square),
    Lift(Square),
    /// `None` is off the board, which removes the piece.
    Drop(Option<Square>),
    PutBack,
    Turn(Color),
    ToggleCastling(Color, Wing),
    ToggleMiniGame,
    Clear,
    Reset,
}

impl Editor {
    pub fn new(position: &Position) -> Editor {
        let Setup { board, turn, castling, .. } = *position.setup();
        let variant = if position.is_mini_game() { Variant::Mini } else { Variant::Standard };
        let setup = Setup { turn, castling, ..Setup::new(board, variant) };
        // It is Chess960 only if its castling rights need that.
        let keeps_rights = castling.is_empty()
            || setup.validate().is_ok_and(|valid| valid.setup().castling == castling);
        Editor::resume(if keeps_rights {
            setup
        } else {
            Setup { variant: Variant::Chess960, ..setup }
        })
    }

    pub fn resume(setup: Setup) -> Editor {
        Editor { setup, selected: None, tool: Tool::Move }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The position to play from, or the refusal that says why there is none.
    pub fn position(&self) -> Result<Position, Feedback> {
        self.setup.validate().map_err(|cause| {
            let refusal = Feedback::refusal(Notice::Unplayable(cause));
            let has_no_kings = self.setup.board.role(Role::King).is_empty();
            let may_be_meant = has_no_kings && !self.is_mini_game();
            if may_be_meant { refusal.and(Notice::MiniGameInstead) } else { refusal }
        })
    }

    pub fn turn(&self) -> Color {
        self.setup.turn
    }

    pub fn is_mini_game(&self) -> bool {
        self.setup.variant == Variant::Mini
    }

    /// Whether the right is granted, or `None` if king and rook do not stand ready.
    pub fn castling(&self, color: Color, wing: Wing) -> Option<bool> {
        self.rook_for(color, wing).map(|rook| self.setup.castling.contains(rook))
    }

    pub fn board_view(&self) -> BoardView {
        let board = self.setup.board;
        let movable = board.occupied();
        // A press that would change a square waits for its release, as it may yet become a drag.
        let only_selects = self.tool == Tool::Move && self.selected.is_none();
        let landings = if only_selects { SquareSet::EMPTY } else { movable };
        BoardView { board, movable, landings, selected: self.selected, ..BoardView::default() }
    }

    /// The feedback names the square that changed, and says whether the position can be played.
    pub fn apply(&mut self, edit: Edit) -> Feedback {
        let held = self.selected.take();
        match edit {
            Edit::Choose(tool) => self.tool = tool,
            Edit::Touch(square) => self.touch(square, held),
            Edit::Lift(square) => self.selected = Some(square),
            Edit::Drop(target) => self.shift(held, target),
            Edit::PutBack => {}
            Edit::Turn(color) => self.setup.turn = color,
            Edit::ToggleCastling(color, wing) => {
                let rook: SquareSet = self.rook_for(color, wing).into_iter().collect();
                self.setup.castling = (self.setup.castling | rook) - (self.setup.castling & rook);
            }
            Edit::ToggleMiniGame if self.is_mini_game() => self.setup.variant = Variant::Standard,
            Edit::ToggleMiniGame => {
                let board = &mut self.setup.board;
                board.role(Role::King).into_iter().for_each(|king| board.clear(king));
                self.setup.variant = Variant::Mini;
            }
            Edit::Reset if self.is_mini_game() => self.setup = *MiniGame::Pawns.start().setup(),
            Edit::Clear => self.setup.board = Board::default(),
            Edit::Reset => self.setup = *Position::standard().setup(),
        }
        let judged = match self.setup.validate() {
            Ok(position) => position.unreachable().map_or(Notice::Playable, Notice::Unreachable),
            Err(cause) => Notice::Unplayable(cause),
        };
        match edit {
            Edit::Touch(square) | Edit::Drop(Some(square)) => {
                Feedback::note(QueryAnswer::MenOn(self.setup.board, SquareSet::of(square)))
                    .and(judged)
            }
            _ => Feedback::note(judged),
        }
    }

    fn rook_for(&self, color: Color, wing: Wing) -> Option<Square> {
        let granted = self.setup.castling_rook(color, wing, self.setup.castling);
        granted.or(self.setup.castling_rook(color, wing, SquareSet::ALL))
    }

    fn touch(&mut self, square: Square, held: Option<Square>) {
        let board = &mut self.setup.board;
        match self.tool {
            Tool::Move if held.is_some() => self.shift(held, Some(square)),
            Tool::Move => self.selected = board.piece_at(square).map(|_| square),
            Tool::Place(piece) if board.piece_at(square) != Some(piece) => {
                // Placing a king means moving it: nobody wants two.
                for king in board.pieces(piece) & board.role(Role::King) {
                    board.clear(king);
                }
                board.put(square, piece);
            }
            Tool::Place(_) | Tool::Erase => board.clear(square),
        }
    }

    fn shift(&mut self, from: Option<Square>, to: Option<Square>) {
        let board = &mut self.setup.board;
        if let Some(from) = from
            && let Some(piece) = board.piece_at(from)
        {
            board.clear(from);
            to.into_iter().for_each(|to| board.put(to, piece));
        }
    }
}
