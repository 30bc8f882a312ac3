//! Plug-ins, their roles, and groups of them.

use std::fmt;
use std::sync::Arc;

use super::Rules;
use crate::errors::BuildError;
use crate::role::Role;

/// A set of rules. The [crate's front page](crate) has a whole example.
///
/// Plug-ins are built in the order of their roles, then of their names, and never in the order
/// in which they were added.
pub trait Plugin: Send + Sync + 'static {
    /// One word that never changes, since saves record it. The parts of one game share its name.
    fn name(&self) -> &'static str;

    /// Its name for people. A world's is the game's title.
    fn title(&self) -> &'static str {
        self.name()
    }

    /// The part that it plays.
    fn role(&self) -> Role {
        Role::Extra
    }

    /// Raise this when a change gives other results, so that an older replay can say why it
    /// diverges.
    fn version(&self) -> u32 {
        1
    }

    /// Registers its state, verbs and handlers.
    fn build(&self, rules: &mut Rules) -> Result<(), BuildError>;
}

/// A plug-in, or a tuple or named group of them.
pub trait Plugins {
    /// Adds each to the list.
    fn add_to(self, list: &mut PluginList);
}

/// The plug-ins gathered so far.
#[derive(Clone, Default)]
pub struct PluginList(pub(super) Vec<Arc<dyn Plugin>>);

impl PluginList {
    pub(super) fn with_role(&self, role: Role) -> impl Iterator<Item = &Arc<dyn Plugin>> {
        self.0.iter().filter(move |plugin| plugin.role() == role)
    }
}

impl fmt::Debug for PluginList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(|plugin| label(plugin.as_ref()))).finish()
    }
}

/// A plug-in's full name, such as `rog.combat`.
pub(super) fn label(plugin: &dyn Plugin) -> String {
    format!("{}.{}", plugin.name(), plugin.role())
}

impl<P: Plugin> Plugins for P {
    fn add_to(self, list: &mut PluginList) {
        list.0.push(Arc::new(self));
    }
}

macro_rules! tuples {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: Plugins, $($rest: Plugins),+> Plugins for ($first, $($rest),+) {
            #[expect(non_snake_case, reason = "each value is named after its type")]
            fn add_to(self, list: &mut PluginList) {
                let ($first, $($rest),+) = self;
                $first.add_to(list);
                $($rest.add_to(list);)+
            }
        }
        tuples!($($rest)+);
    };
}
tuples!(A B C D E F G H);
