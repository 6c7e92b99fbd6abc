//! Makes a game of what was written: where it starts, which alphabet it is in, and how it ends.

use super::replay::{Replayed, Stopped, replay};
use super::words::{is_null_move, split_marks};
use super::written::{Element, Termination, WrittenGame};
use super::{PgnError, PgnFault, ReadGame, Warning, read_result, tags};
use crate::game::{Details, Game, GameResult, MAX_PLIES, Outcome};
use crate::notation::san::NULL_MOVE;
use crate::notation::{Alphabet, MoveError, Written, plain};
use crate::rules::{Color, Position};

/// These are knights, but also pass for the English king and for a pawn's seldom written letter.
const LOOKALIKES: [(char, Alphabet); 2] = [('К', Alphabet::Russian), ('P', Alphabet::Dutch)];
/// So many moves in English letters may be legal in another alphabet by chance.
const MAX_COINCIDENCES: usize = 2;

/// Why a game is refused, and where its main line stops if a move is to blame.
pub struct Refused {
    pub error: PgnError,
    stop: Option<Stop>,
}

struct Stop {
    alphabet: Option<Alphabet>,
    element: usize,
}

impl From<PgnError> for Refused {
    fn from(error: PgnError) -> Refused {
        Refused { error, stop: None }
    }
}

pub fn game(written: &mut WrittenGame) -> Result<ReadGame, Refused> {
    if let Some(error) = written.error.take_if(|error| error.fault == PgnFault::BadTag) {
        return Err(error.into());
    }
    drop_double_forfeit(written);
    let replayed = in_its_alphabet(written, tags::start(written)?)?;
    written.error.take().map_or(Ok(()), Err)?;
    Ok(with_details(written, replayed))
}

/// The game up to the move that was refused. The rest of its main line waits to be corrected.
pub fn legal_part(mut written: WrittenGame, refused: &Refused) -> Option<Game> {
    let Stop { alphabet, element } = *refused.stop.as_ref()?;
    let in_english = |(_, word): (usize, &str)| {
        let bare = split_marks(word).0;
        let read = alphabet.and_then(|one| one.parse(bare)).or(Written::parse(bare).ok());
        let unread = || if is_null_move(word) { NULL_MOVE } else { word }.to_owned();
        read.map_or_else(unread, |read| read.to_string())
    };
    let rest = written.main_line().skip_while(|&(index, _)| index < element);
    let unplayed = Vec::from_iter(rest.take(MAX_PLIES).map(in_english));
    written.elements.truncate(element);
    let replayed = replay(&written, tags::start(&written).ok()?, alphabet).ok()?;
    let mut game = with_details(&mut written, replayed).game;
    game.set_unplayed(&unplayed).ok().map(|()| game)
}

fn with_details(written: &mut WrittenGame, replayed: Replayed) -> ReadGame {
    let Replayed { history, preface, mut warnings } = replayed;
    let tagged = written.tag("Result").and_then(|tag| match &*tag.value {
        "+/-" | "+-" => Some(GameResult::Win(Color::White)),
        "-/+" | "-+" => Some(GameResult::Win(Color::Black)),
        value => read_result(value),
    });
    let score = written.termination.map_or(tagged, |termination| match termination {
        Termination::GameResult(score) => Some(score),
        Termination::Resigns(None) if tagged.is_some() => tagged,
        Termination::Resigns(loser) => {
            Some(GameResult::Win(!loser.unwrap_or(history.last_position().turn())))
        }
    });

    let tags = written.tags.drain(..).map(|tag| (tag.name, tag.value)).collect();
    let mut details = Details { tags, preface, ..Details::default() };
    tags::move_into_place(&mut details);
    tags::take_handicap(&mut details, history.start());
    let mut game = Game::new(history, details, None);
    let is_explained =
        game.ruled().is_some_and(|ruled| Some(ruled.result()) == score || ruled.leaves_no_move());
    game.restore(None, score.filter(|_| !is_explained).map(Outcome::Recorded), Default::default());
    let overruled = [tagged, score]
        .into_iter()
        .flatten()
        .find(|&stated| Some(stated) != game.outcome().map(Outcome::result));
    warnings.extend(overruled.map(Warning::OtherResult));
    ReadGame { game, warnings }
}

/// A last `0-0` is no castling if the Result tag says the same, or if there is no other move.
fn drop_double_forfeit(game: &mut WrittenGame) {
    let is_nil =
        |text: &str| text.chars().map(plain).filter(|&symbol| symbol != ' ').eq("0-0".chars());
    let is_tagged = game.tag("Result").is_some_and(|tag| is_nil(&tag.value));
    let is_alone = game.words().nth(1).is_none() && game.tag("FEN").is_none();
    let last = game.elements.iter().rposition(|(element, _)| matches!(element, Element::Move(_)));
    if let Some(last) =
        last.filter(|_| (is_tagged || is_alone) && game.words().last().is_some_and(is_nil))
    {
        game.elements.remove(last);
    }
}

/// English wins if it reads the whole game. Otherwise all alphabets that do must agree.
fn in_its_alphabet(game: &WrittenGame, start: Position) -> Result<Replayed, Refused> {
    let english = replay(game, start, None);
    let has =
        |letter| game.text.contains(letter) && game.words().any(|word| word.starts_with(letter));
    let rival = LOOKALIKES.into_iter().find(|&(letter, _)| has(letter));
    let is_in_doubt = rival.is_some();
    if english.as_ref().is_ok_and(|read| !is_in_doubt && !has_foreign_variation(read)) {
        return english.map_err(|stopped| stopped.error.into());
    }
    let is_possible = |alphabet: &Alphabet| rival.is_none_or(|(_, rival)| rival == *alphabet);
    let foreign = Alphabet::FOREIGN.into_iter().filter(is_possible).filter_map(|one| {
        let replayed = replay(game, start, Some(one));
        let reached = replayed.as_ref().err().map_or(usize::MAX, |stopped| stopped.element);
        has_evidence(game, one, reached).then_some((Some(one), replayed))
    });
    let (mut chosen, mut furthest) =
        (None::<(Option<Alphabet>, Replayed)>, None::<(Option<Alphabet>, Stopped)>);
    for (alphabet, replayed) in [(None, english)].into_iter().chain(foreign) {
        match (replayed, &chosen, alphabet) {
            (Ok(read), Some((first, known)), Some(other))
                if !read.history.leads_to(&known.history) =>
            {
                let line = game.elements.first().map_or(1, |&(_, line)| line);
                return Err(PgnError { line, fault: PgnFault::TwoAlphabets(*first, other) }.into());
            }
            (Ok(read), Some((_, known)), _) if read.warnings.len() >= known.warnings.len() => {}
            (Ok(read), ..) => chosen = Some((alphabet, read)),
            (Err(stopped), ..)
                if furthest.as_ref().is_none_or(|(_, best)| stopped.plies > best.plies) =>
            {
                furthest = Some((alphabet, stopped));
            }
            (Err(_), ..) => {}
        }
    }
    match (chosen, furthest) {
        (Some((alphabet, mut read)), _) => {
            read.warnings.splice(0..0, alphabet.map(Warning::Alphabet));
            Ok(read)
        }
        (None, Some((alphabet, Stopped { error, element, .. }))) => {
            let stop =
                (error.fault != PgnFault::TooManyPlies).then_some(Stop { alphabet, element });
            Err(Refused { error: name_mixture(error, alphabet), stop })
        }
        (None, None) => Err(PgnError { line: 1, fault: PgnFault::NoGame }.into()),
    }
}

/// A letter that English lacks speaks for an alphabet. Without one, it takes several moves that
/// mean something else there, and were legal up to the element `reached`.
fn has_evidence(game: &WrittenGame, alphabet: Alphabet, reached: usize) -> bool {
    let english = |word| Written::parse(split_marks(word).0).ok();
    let differs = |word| {
        alphabet.parse(split_marks(word).0).is_some_and(|foreign| Some(foreign) != english(word))
    };
    let is_lookalike = |word: &str| word.starts_with(LOOKALIKES.map(|(letter, _)| letter));
    let played = game.main_line().take_while(|&(element, _)| element < reached);
    game.words().any(|word| differs(word) && (english(word).is_none() || is_lookalike(word)))
        || played.filter(|&(_, word)| differs(word)).count() > MAX_COINCIDENCES
}

fn has_foreign_variation(read: &Replayed) -> bool {
    read.warnings.iter().any(|warning| {
        matches!(
            warning,
            Warning::CutVariation(PgnError {
                fault: PgnFault::BadMove { error: MoveError::ForeignLetter(_), .. },
                ..
            })
        )
    })
}

fn name_mixture(error: PgnError, before: Option<Alphabet>) -> PgnError {
    let PgnFault::BadMove {
        position,
        written,
        error: MoveError::ForeignLetter(_) | MoveError::NotAMove,
    } = &error.fault
    else {
        return error;
    };
    let readings = Alphabet::FOREIGN.into_iter().filter_map(|alphabet| alphabet.parse(written));
    if readings.chain(Written::parse(written)).any(|reading| reading.resolve(position).is_ok()) {
        PgnError { fault: PgnFault::MixedAlphabets { written: written.clone(), before }, ..error }
    } else {
        error
    }
}
