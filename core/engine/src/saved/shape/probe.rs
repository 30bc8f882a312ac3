//! A deserializer that follows a path into a type, and reports what the type asks for there.
//!
//! It stops with an error as soon as it knows, so no value on the path is ever built, and no
//! check in a custom `Deserialize` runs. Only the elements of a tuple or a map that come before
//! the path's have to be made up.

use std::any::TypeId;
use std::cell::Cell;
use std::hash::BuildHasher;

use serde::de::value::{BorrowedStrDeserializer, Error, U32Deserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Error as _, Visitor};

/// The numbers and texts that made-up values are built from, in the order in which they are tried.
/// The last texts are a direction and dice. A sample's place also picks an enum's variant.
pub(super) const SAMPLES: [(u8, &str); 6] =
    [(0, ""), (1, "1"), (0, "n"), (1, "n"), (0, "1d6"), (1, "1d6")];

/// How deep a made-up value may nest. An enum can hold itself in every sample.
const MAX_NESTING: u8 = 16;

/// The name of the primitive that holds nothing.
pub(super) const UNIT: &str = "()";

/// A way from a type into one of its parts.
#[derive(Clone, Debug)]
pub(super) enum Access {
    /// Into a field or a variant, by its name.
    Named(&'static str),
    /// Into a variant, by its number.
    Numbered(u32),
    /// Into the element that comes after those made of these [`SAMPLES`].
    After(Vec<usize>),
}

/// What a type asks its deserializer for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Request {
    Primitive(&'static str),
    Option,
    Seq,
    Map,
    Tuple(usize),
    /// With the fields' names and aliases.
    Struct(&'static [&'static str]),
    /// With the variants' names and aliases.
    Enum(&'static [&'static str]),
}

/// What is at the end of a path.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub(super) request: Request,
    /// The type of the visitor, which tells apart types of one name, such as a generic's instances.
    pub(super) visitor: TypeId,
    /// What the last name on the path was taken for. It is equal for a name and its aliases.
    pub(super) member: Option<u64>,
}

/// What is at the end of `path` in `T`, unless `T` does not let the probe get there.
pub(super) fn probe<T: DeserializeOwned>(path: &[Access]) -> Option<Found> {
    let report = Report::default();
    _ = T::deserialize(Probe::Seeking(path, &report));
    report.found.get()
}

#[derive(Default)]
struct Report {
    found: Cell<Option<Found>>,
    member: Cell<Option<u64>>,
}

/// One type does both jobs, so that each `Deserialize` is compiled only once more.
#[derive(Clone, Copy)]
enum Probe<'a> {
    Seeking(&'a [Access], &'a Report),
    MakingUp { sample: usize, nesting: u8 },
}

fn stop() -> Error {
    Error::custom("the probe stops here")
}

impl<'a> Probe<'a> {
    /// Reports the request if the path ends here. Otherwise gives access to the parts.
    fn enter<V>(self, request: Request) -> Result<Parts<'a>, Error> {
        let (inner, step) = match self {
            Self::Seeking([], report) => {
                let (visitor, member) = (typeid::of::<V>(), report.member.get());
                report.found.set(Some(Found { request, visitor, member }));
                return Err(stop());
            }
            Self::Seeking([step, rest @ ..], report) => (Self::Seeking(rest, report), Some(step)),
            Self::MakingUp { nesting: MAX_NESTING, .. } => return Err(stop()),
            Self::MakingUp { sample, nesting } => {
                (Self::MakingUp { sample, nesting: nesting + 1 }, None)
            }
        };
        let length = match request {
            Request::Tuple(length) => length,
            Request::Struct(names) | Request::Enum(names) => names.len(),
            // An option, a list or a map that is made up is empty.
            _ => usize::from(step.is_some()),
        };
        Ok(Parts { inner, step, length, given: 0 })
    }

    fn primitive<V>(self, name: &'static str) -> Result<(u8, &'static str), Error> {
        match self.enter::<V>(Request::Primitive(name))?.inner {
            Self::MakingUp { sample, .. } => Ok(SAMPLES[sample]),
            Self::Seeking(..) => Err(stop()),
        }
    }
}

/// The elements, fields or variants of one value.
struct Parts<'a> {
    inner: Probe<'a>,
    /// There is none in a value that is made up.
    step: Option<&'a Access>,
    length: usize,
    given: usize,
}

impl<'de> Parts<'_> {
    fn next<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        let sample = match self.step {
            Some(Access::After(samples)) => samples.get(self.given),
            _ => None,
        };
        self.given += 1;
        seed.deserialize(
            sample.map_or(self.inner, |&sample| Probe::MakingUp { sample, nesting: 0 }),
        )
    }

    fn identify<S: DeserializeSeed<'de>>(
        &self,
        name: &'static str,
        seed: S,
    ) -> Result<S::Value, Error> {
        let member = seed.deserialize(BorrowedStrDeserializer::new(name))?;
        if let Probe::Seeking(_, report) = self.inner {
            // A derived identifier is a plain enum. One that is larger, such as a string, is not.
            let digest = rustc_hash::FxBuildHasher.hash_one(std::mem::discriminant(&member));
            report.member.set((size_of::<S::Value>() <= 2).then_some(digest));
        }
        Ok(member)
    }
}

impl<'de> de::SeqAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        (self.given < self.length).then(|| self.next(seed)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        match self.step {
            _ if self.given >= self.length => Ok(None),
            Some(Access::Named(name)) => self.identify(name, seed).map(Some),
            _ => self.next(seed).map(Some),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.next(seed)
    }
}

impl<'de, 'a> de::EnumAccess<'de> for Parts<'a> {
    type Error = Error;
    type Variant = Probe<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Probe<'a>), Error> {
        let number = match (self.step, self.inner) {
            (Some(Access::Named(name)), _) => return Ok((self.identify(name, seed)?, self.inner)),
            (Some(Access::Numbered(number)), _) => *number,
            (_, Probe::MakingUp { sample, .. }) => (sample % self.length.max(1)) as u32,
            _ => return Err(stop()),
        };
        Ok((seed.deserialize(U32Deserializer::new(number))?, self.inner))
    }
}

impl<'de> de::VariantAccess<'de> for Probe<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.primitive::<()>(UNIT).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_struct("", fields, visitor)
    }
}

macro_rules! primitives {
    ($($method:ident: $name:literal, $sample:pat => $visit:ident($value:expr);)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            let $sample = self.primitive::<V>($name)?;
            visitor.$visit($value)
        }
    )+};
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Error;

    primitives! {
        deserialize_bool: "bool", (number, _) => visit_bool(number > 0);
        deserialize_i8: "i8", (number, _) => visit_i8(number.cast_signed());
        deserialize_i16: "i16", (number, _) => visit_i16(number.into());
        deserialize_i32: "i32", (number, _) => visit_i32(number.into());
        deserialize_i64: "i64", (number, _) => visit_i64(number.into());
        deserialize_i128: "i128", (number, _) => visit_i128(number.into());
        deserialize_u8: "u8", (number, _) => visit_u8(number);
        deserialize_u16: "u16", (number, _) => visit_u16(number.into());
        deserialize_u32: "u32", (number, _) => visit_u32(number.into());
        deserialize_u64: "u64", (number, _) => visit_u64(number.into());
        deserialize_u128: "u128", (number, _) => visit_u128(number.into());
        deserialize_f32: "f32", (number, _) => visit_f32(number.into());
        deserialize_f64: "f64", (number, _) => visit_f64(number.into());
        deserialize_char: "char", (_, text) => visit_char(text.chars().next().unwrap_or('a'));
        deserialize_str: "String", (_, text) => visit_borrowed_str(text);
        deserialize_string: "String", (_, text) => visit_borrowed_str(text);
        deserialize_bytes: "bytes", (_, text) => visit_borrowed_bytes(text.as_bytes());
        deserialize_byte_buf: "bytes", (_, text) => visit_borrowed_bytes(text.as_bytes());
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.primitive::<V>(UNIT)?;
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_unit(visitor)
    }

    /// A newtype is stored as what it wraps, so it is no step of a path.
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.enter::<V>(Request::Option)? {
            Parts { length: 0, .. } => visitor.visit_none(),
            Parts { inner, .. } => visitor.visit_some(inner),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self.enter::<V>(Request::Seq)?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.enter::<V>(Request::Map)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_seq(self.enter::<V>(Request::Tuple(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.enter::<V>(Request::Struct(fields))? {
            parts @ Parts { step: Some(Access::Named(_)), .. } => visitor.visit_map(parts),
            parts => visitor.visit_seq(parts),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(self.enter::<V>(Request::Enum(variants))?)
    }

    /// `postcard` cannot answer this either.
    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(stop())
    }

    serde::forward_to_deserialize_any!(identifier ignored_any);

    fn is_human_readable(&self) -> bool {
        false
    }
}
