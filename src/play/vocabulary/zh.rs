//! Chinese words.

use super::Answer::*;
use super::Spellings;
use super::Word::*;
use crate::rules::Color::*;
use crate::rules::Role::*;
use crate::rules::Wing::*;

pub const WORDS: Spellings = &[
    (Piece(Pawn), "兵"),
    (Piece(Knight), "马, 馬"),
    (Piece(Bishop), "象"),
    (Piece(Rook), "车, 車"),
    (Piece(Queen), "后, 皇后"),
    (Piece(King), "王, 国王"),
    (Side(White), "白, 白方"),
    (Side(Black), "黑, 黑方"),
    (From, "从"),
    (To, "到, 至, 在, 走, 跳"),
    (Takes, "吃, 吃子, 吃过路兵"),
    (Castles, "易位, 王车易位, 王车"),
    (Towards(Kingside), "短, 王翼"),
    (Towards(Queenside), "长, 后翼"),
    (Filler, "并, 我, 的, 吧, 谢谢, 升变, 升变为, 变成, 将军, 双将, 将杀"),
    (Answer(Yes), "是, 好, 要, 对"),
    (Answer(No), "否, 不, 不是, 不要"),
    (Answer(Accept), "接受, 同意, 可以, 允许"),
    (Answer(Decline), "拒绝, 不接受, 不同意, 不可以, 不行"),
    (Answer(PlayOn), "接着下, 接着走棋, 继续, 不认输"),
    (Answer(Resign), "认输"),
    (Answer(TakeBack), "悔棋, 让悔棋, 收回"),
    (Answer(ChooseAgain), "重走"),
    (Answer(Keep), "就这样走, 不重走"),
    (Claim, "要求判和, 判和, 声明"),
    (Draw, "和棋"),
    (Help, "帮助"),
];
