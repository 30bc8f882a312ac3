//! The games that the command offers. An exported site is built with the feature of only one.

use grond_command::Program;
use grond_core::Catalog;
use grond_core::files::Home;
use grond_core::session::Environment;

pub fn program() -> Program {
    let catalog = Catalog::new();
    #[cfg(feature = "rog")]
    let catalog = catalog.add_plugins(grond_rog::RogPlugins);
    #[cfg(feature = "eamon")]
    let catalog = catalog.add_plugins(grond_eamon::EamonPlugins);
    #[cfg(feature = "imagery")]
    let catalog = catalog.add_plugins(grond_imagery::ImageryPlugins);
    #[cfg(feature = "adom")]
    let catalog = catalog.add_plugins(grond_adom::AdomPlugins);

    let environment = Environment::new(catalog, Home::find());
    #[cfg(feature = "eamon")]
    let environment = environment.with_host(grond_eamon::EamonHost::new());
    #[cfg(feature = "adom")]
    let environment = environment.with_host(match cfg!(target_family = "wasm") {
        // In a browser, nobody could edit those two files.
        true => grond_adom::AdomHost::new().without_config().with_standard_keys(),
        false => grond_adom::AdomHost::new(),
    });
    #[cfg(feature = "imagery")]
    let environment = environment.with_host(grond_imagery::ImageryHost::new());
    Program::new("grond", environment)
}
