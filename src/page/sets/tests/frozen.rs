//! The stored form of a set, as this release first wrote it.

use super::*;
use crate::learn::{OwnSet, SetOrigin};
use crate::page::library::Shelved;
use crate::record::link;

#[test]
fn the_frozen_record_opens_with_what_it_has_had() {
    let frozen = include_str!("../../../../tests/frozen/v1-own-set.txt").trim();
    let (mut tab, own) = (Tab::new(), OwnSet::read(frozen).unwrap());
    tab.storage.set(&format!("arbiter:own-set:{}", own.id()), frozen).unwrap();
    assert_eq!(tab.outlines(), ["Week 1: Ra7 Ra8"]);
    assert!(own.has_had(&exercise("Rb7")) && own.origin == SetOrigin::Made);
    assert!(link::write_set(&own.set).unwrap().starts_with("set=2&id="));
}
