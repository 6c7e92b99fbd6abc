use super::arbiter;

#[test]
fn a_piped_match_climbs_to_the_top_in_every_language() {
    // The same person is mated or resigns each time, whatever the guard has to say.
    let round = "f2f3\ne7e5\ng2g4\nd8h4\nrematch\nresign black\nyes\nrematch\n";
    let resigning = "resign white\nyes\nrematch\nresign black\nyes\nrematch\n";
    let lines = format!("new fair\n{}{}fen\n", round.repeat(2), resigning.repeat(4));
    for language in ["en", "de", "es", "fr", "pt", "ru", "zh"] {
        let run = arbiter(&["--lang", language], &lines);
        assert_eq!((run.code, &*run.err), (Some(0), ""), "{language}");
        let top = "1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1";
        assert_eq!(run.out.lines().last(), Some(top), "{language}");
    }
}

#[test]
fn a_match_goes_on_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn").display().to_string();
    arbiter(&[], format!("new fair pawn for white\ne4\ne5\nBa6\nsave {file}\n"));
    let run = arbiter(&[], format!("load {file}\nfen\nresign white\nyes\nrematch\nfen\n"));
    assert_eq!(run.err, "");
    assert_eq!(
        run.out.lines().filter(|line| line.ends_with(" 2") && line.contains('/')).count(),
        1
    );
    let knight = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1";
    assert_eq!(run.out.lines().last(), Some(knight));
}
