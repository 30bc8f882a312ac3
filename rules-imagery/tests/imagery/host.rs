//! The roster on disk, as the core's host keeps it.

use grond_core::adventures::HallHost;
use grond_core::files::{Home, Roster};
use grond_core::session::Environment;
use grond_core::{Catalog, Recipe};
use grond_imagery::{Character, ImageryPlugins, Standing, attachments};

use crate::scenario::*;

#[test]
fn one_who_dies_in_setting_out_can_restart_or_accept_it() {
    let folder = tempfile::tempdir().unwrap();
    let environment =
        Environment::new(Catalog::new().add_plugins(ImageryPlugins), Home::at(folder.path()))
            .with_host(HallHost::<Character>::new());
    let deadly = adventure("[[trigger]]\nwhen = 'start'\ndo = 'kill player'");
    let recipe = Recipe::new("imagery").set("create", "ask").set("name", "Ada");
    let mut session =
        environment.start(recipe.attach(attachments::ADVENTURE, deadly), None).unwrap();
    session.host_at(&environment);
    let steps = [
        ("adventure", Standing::Ready),
        ("1", Standing::Away),
        ("restart", Standing::Away),
        ("accept", Standing::Dead),
    ];
    for (answer, standing) in steps {
        let mut choices = session.prompt().unwrap().choices.into_iter().map(|it| it.action);
        session.act(choices.find(|it| it.as_str().ends_with(answer)).unwrap()).unwrap();
        let roster = Roster::<Character>::of(environment.home(), "imagery").read().unwrap();
        let filed: Vec<_> = roster.iter().map(|it| (it.name.as_str(), it.standing)).collect();
        assert_eq!(filed, [("Ada", standing)], "after `{answer}`");
    }
}
