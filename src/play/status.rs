//! What is worth saying about a game as it stands.

use std::sync::Arc;

use super::{Event, Feedback, Message, MoveKind, Notice, PlayedMove};
use crate::game::{Game, Ground, History};

/// The move just made, and whatever follows from it.
pub fn after_move(game: &Game) -> Vec<Message> {
    let follow_up = ending(game).or_else(|| pawn_to_take(game)).or_else(|| claim(game));
    let follow_up = follow_up.map_or_else(|| offer(game), |follow_up| vec![follow_up]);
    last_move(game).into_iter().chain(follow_up).collect()
}

/// The last move of a line that is no game, and how it would end one.
pub fn after_try(line: &History, moved: Message) -> Feedback {
    let ending = line.ruling().map(|outcome| Message::Ended(*line.last_position(), outcome));
    Feedback::new(Event::Tried(MoveKind::of_last(line)), moved).and_all(ending)
}

/// A game that is new, or comes from a file, a link or storage.
pub fn on_opening(game: &Arc<Game>) -> Vec<Message> {
    let lead = match game.history().plies().len() {
        _ if game.friend().is_some() => return [house_rules(game), by_link(game)].concat(),
        0 => game.start_number().map(Notice::Chess960),
        plies => Some(Notice::Opened { moves: plies.div_ceil(2) }),
    };
    lead.map(Message::from).into_iter().chain(house_rules(game)).chain(in_brief(game)).collect()
}

/// How a game that goes on differs from the usual one.
fn house_rules(game: &Arc<Game>) -> Vec<Message> {
    let goal = game.position().is_mini_game().then(|| Notice::MiniGameGoal(game.mini_game()));
    let touch_move = match game.touched() {
        Some(square) => Some(Notice::MustMove(game.position().board().role_at(square), square)),
        None => game.details.touch_move.then_some(Notice::TouchMoveApplies),
    };
    let handicap = game.details.fair.map(|handicap| Message::Handicap(game.clone(), handicap));
    let rules = handicap.into_iter().chain(goal.into_iter().chain(touch_move).map(Message::from));
    rules.filter(|_| game.outcome().is_none()).collect()
}

/// How it ended, or else whose move it is.
pub fn in_brief(game: &Game) -> Vec<Message> {
    if let Some(ending) = ending(game) {
        return vec![ending];
    }
    let position = game.position();
    let turn = Notice::ToMove { side: position.turn(), is_check: position.is_check() };
    let lead = pawn_to_take(game).unwrap_or(turn.into());
    [lead].into_iter().chain(offer(game)).chain(stopped_clock(game)).collect()
}

pub fn ending(game: &Game) -> Option<Message> {
    Some(Message::Ended(*game.position(), game.outcome()?))
}

/// Why the clock stands still, in a game that goes on.
pub fn stopped_clock(game: &Game) -> Option<Message> {
    let reason = if game.clock()?.is_running() || game.outcome().is_some() {
        return None;
    } else if game.friend().is_some() {
        Notice::NoClockByLink
    } else if game.history().plies().is_empty() {
        Notice::ClockAwaitsFirstMove
    } else {
        Notice::Paused
    };
    Some(reason.into())
}

/// What the friend did, and what is left to do.
fn by_link(game: &Game) -> Vec<Message> {
    let turn = game.position().turn();
    let whose =
        if game.is_here(turn) { Notice::YourMove(turn) } else { Notice::FriendToMove(turn) };
    // A player whose own offer stands still has to move.
    let is_to_answer = game.offer().is_some_and(|by| !game.is_here(by) || !game.is_here(turn));
    let next = match ending(game).or_else(|| pawn_to_take(game)) {
        None if is_to_answer => offer(game),
        news => vec![news.unwrap_or(whose.into())],
    };
    last_move(game).into_iter().chain(next).chain(stopped_clock(game)).collect()
}

fn last_move(game: &Game) -> Option<Message> {
    PlayedMove::last_of(game.history()).map(Message::Moved)
}

fn pawn_to_take(game: &Game) -> Option<Message> {
    Some(Notice::PawnToTake(game.position().turn(), game.position().pawn_to_take()?).into())
}

/// The offer of a draw that stands, if any, and how to answer it.
pub fn offer(game: &Game) -> Vec<Message> {
    let words = |by| [Notice::DrawOffered { by }, Notice::HowToAnswerOffer { to: !by }];
    game.offer().into_iter().flat_map(words).map(Message::from).collect()
}

fn claim(game: &Game) -> Option<Message> {
    let (claim, history) = (game.available_claim()?, game.history());
    let claimed = game.position_claimed(claim.declared);
    let occurrences = history
        .occurrences(&claimed)
        .filter(|_| claim.ground == Ground::Threefold)
        .map(|plies| PlayedMove::leading_to(history, plies))
        .collect();
    Some(Message::ClaimAvailable { position: *game.position(), claim, occurrences })
}
