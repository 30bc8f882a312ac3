//! Values as the words of a dialogue.

use grond_engine::prelude::*;

/// A value that can be given to a dialogue with [`ask`](super::ask), and read back with
/// [`Words::given`](super::Words::given).
pub trait Operand {
    /// The value as a player would type it.
    fn word(&self) -> String;
}

macro_rules! operands {
    ($($kind:ty: |$value:pat_param| $word:expr,)+) => {$(
        impl Operand for $kind {
            fn word(&self) -> String {
                let $value = self;
                $word
            }
        }
    )+};
}

operands! {
    (): |_| String::new(),
    str: |text| text.to_owned(),
    String: |text| text.clone(),
    i32: |number| number.to_string(),
    Id: |id| format!("#{id}"),
    Pos: |pos| format!("{},{}", pos.x, pos.y),
    Direction: |way| way.abbreviation().to_owned(),
}

impl<T: Operand + ?Sized> Operand for &T {
    fn word(&self) -> String {
        (**self).word()
    }
}

impl<A: Operand, B: Operand> Operand for (A, B) {
    fn word(&self) -> String {
        super::joined(&self.0.word(), &self.1.word())
    }
}

/// The text of a question: a `&str`, a `String`, or a closure that is called only if it is shown.
pub trait Wording {
    /// The text.
    fn text(self) -> String;
}

impl Wording for &str {
    fn text(self) -> String {
        self.to_owned()
    }
}

impl Wording for String {
    fn text(self) -> String {
        self
    }
}

impl<F: FnOnce() -> String> Wording for F {
    fn text(self) -> String {
        self()
    }
}
