//! Spanish words. "No" and "mate" are among the English ones.

use super::Answer::*;
use super::Spellings;
use super::Word::*;
use crate::rules::Color::*;
use crate::rules::Role::*;
use crate::rules::Wing::*;

pub const WORDS: Spellings = &[
    (Piece(Pawn), "peón"),
    (Piece(Knight), "caballo"),
    (Piece(Bishop), "alfil"),
    (Piece(Rook), "torre"),
    (Piece(Queen), "dama, reina"),
    (Piece(King), "rey"),
    (Side(White), "blancas, blanco, blanca"),
    (Side(Black), "negras, negro, negra"),
    (With, "con"),
    (From, "de, desde"),
    (To, "a, en, mueve, mueven, va, llega"),
    (Takes, "captura, capturan, por, come, toma, al paso"),
    (Castles, "enroque, enrocar, enroca"),
    (Towards(Kingside), "corto"),
    (Towards(Queenside), "largo"),
    (
        Filler,
        "el, la, las, lo, un, una, y, hacen, jugada, de jugada, gracias, por favor, corona, \
         coronando, se convierte, jaque, jaque doble",
    ),
    (Answer(Yes), "sí, vale"),
    (
        Answer(Accept),
        "aceptar, aceptarlas, acepta, acéptalas, acepto, de acuerdo, permitir, permitirlo, \
         permite, permiten, permito",
    ),
    (
        Answer(Decline),
        "rechazar, rechazarlas, rechaza, recházalas, rechazo, no acepto, no permito, \
         no lo permito",
    ),
    (Answer(PlayOn), "seguir, seguir jugando, sigue, sigue jugando, sigo, continuar, no me rindo"),
    (
        Answer(Resign),
        "rendirme, rendirte, rendirse, me rindo, ríndete, se rinden, abandonar, abandono",
    ),
    (Answer(TakeBack), "deshacer, deshaz"),
    (Answer(ChooseAgain), "cambiar, cambiarla, cambia, cambio"),
    (Answer(Keep), "mantener, mantenerla, mantén, mantengo"),
    (Claim, "reclamar, reclama, reclamo, anunciar, anunciando"),
    (Draw, "tablas"),
    (Help, "ayuda"),
];
