//! A short number that follows from some content. Digests are stored, so this must never change.

use crate::notation::Named;
use crate::rules::Move;

/// 64-bit FNV-1a. It tells contents apart; it is no signature.
#[derive(Clone, Copy)]
pub(super) struct Digest(pub u64);

impl Digest {
    pub const EMPTY: Digest = Digest(0xcbf2_9ce4_8422_2325);

    pub fn number(self, number: u64) -> Digest {
        self.bytes(&number.to_le_bytes())
    }

    pub fn text(self, text: &str) -> Digest {
        self.bytes(text.as_bytes()).number(text.len() as u64)
    }

    pub fn line(self, line: &[Move]) -> Digest {
        line.iter().fold(self, |digest, played| {
            let promotion = played.promotion.map_or(0, |role| role.symbol() as u8);
            digest.bytes(&[played.from.index() as u8, played.to.index() as u8, promotion])
        })
    }

    pub fn short(self) -> u32 {
        (self.0 ^ (self.0 >> 32)) as u32
    }

    fn bytes(self, bytes: &[u8]) -> Digest {
        let mix = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Digest(bytes.iter().fold(self.0, mix))
    }
}
