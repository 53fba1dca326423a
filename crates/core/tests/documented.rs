//! The examples that released READMEs showed, word for word.

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[test]
fn hard_plays_a_position() -> Outcome {
    use nim_core::{Level, Outlook, Position, Rng, Rule};

    let mut position = Position::nim(&[3, 4, 5], Rule::Normal)?;
    assert_eq!(position.outlook(), Outlook::Winning);

    let mv = Level::Hard.choose_move(&position, &mut Rng::with_seed(7)).expect("the game is on");
    position.play(mv)?;
    assert_eq!(position.sizes(), [1, 4, 5]);
    assert_eq!(position.outlook(), Outlook::Losing);
    Ok(())
}

#[test]
#[expect(unused_imports, reason = "`Rules` had to be in scope then")]
fn hard_plays_a_link() -> Outcome {
    use nim_core::{Level, Outlook, Registry, Rng, Rules};

    let link = Registry::ALL.read_link("game=kayles&heaps=5")?.expect("it has known keys");
    let mut game = link.game;
    assert_eq!(game.position().outlook(), Outlook::Winning);

    let mv =
        Level::Hard.choose_move(game.position(), &mut Rng::with_seed(7)).expect("the game is on");
    game.play(mv)?;
    assert_eq!(game.position().start().heaps.as_deref(), Some("2-2"));
    Ok(())
}

#[test]
fn a_move_is_parsed() -> Outcome {
    use nim_core::{Position, Rule};

    let position = Position::nim(&[3, 4, 5], Rule::Normal)?;
    assert_eq!(position.winning_moves(), ["A2".parse()?]);
    Ok(())
}
