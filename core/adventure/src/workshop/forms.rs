//! The forms of an editor: the sections that a game's files have, and the keys of each.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::prelude::*;

/// The keys that the core itself reads: those of the heading, exits, verbs and triggers.
const SHARED: &str = include_str!("forms.toml");

/// What a game's files may hold, as data for an editor. It serialises as a list of forms.
///
/// `docs/editor.md` describes the TOML that it is written in.
///
/// ```
/// use grond_adventure::workshop::Forms;
/// use grond_core::document::Source;
///
/// let text = r#"
///     [[form]]
///     key = "room"
///     fields = [{ key = "cold", label = "Cold", kind = "flag", default = false }]
/// "#;
/// let forms = Forms::read(&Source::new("forms.toml", text))?;
/// assert!(serde_json::to_string(&forms).unwrap().contains("north"));
/// # Ok::<(), grond_core::document::DocumentError>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Forms(Vec<Form>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    form: Vec<Form>,
    /// Lists of fields that several forms have.
    #[serde(default)]
    common: BTreeMap<String, Vec<Field>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
struct Form {
    key: String,
    shape: Shape,
    noun: String,
    plural: String,
    help: String,
    /// What findings and the slots of triggers call its entries.
    sort: String,
    /// The key that a value stands for if it is written in place of a table.
    bare: String,
    /// Whether a library has this section too.
    shelved: bool,
    /// What a new entry holds.
    #[cfg_attr(feature = "typescript", ts(type = "Table"))]
    fresh: Map<String, Value>,
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    with: Vec<String>,
    fields: Vec<Field>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Shape {
    /// The keys at the top of the file.
    Top,
    /// `[KEY.ID]`.
    #[default]
    Named,
    /// `[[KEY]]`.
    Listed,
    /// The value of another form's field.
    Part,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
struct Field {
    key: String,
    label: String,
    kind: FieldKind,
    help: String,
    #[cfg_attr(feature = "typescript", ts(type = "Value"))]
    default: Option<Value>,
    /// The default in words, where it is no one value.
    usual: String,
    range: Option<[i64; 2]>,
    /// What may stand in place of a number or a reference.
    words: Vec<String>,
    choices: Vec<Choice>,
    /// The forms that a reference picks from, each with the types that will do, or none for any.
    to: BTreeMap<String, Vec<String>>,
    /// The form of a part; of a text, the form that it may be written as.
    form: String,
    /// The choices under which it applies, by their keys.
    only: BTreeMap<String, Vec<String>>,
    makes: Option<Making>,
    many: bool,
    required: bool,
    /// Whether it is kept out of the way until it is asked for.
    rare: bool,
    /// Whether it places a thing in an adventure, so that a library does not have it.
    placing: bool,
    /// Whether the entry carries what this refers to.
    carried: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum FieldKind {
    #[default]
    Line,
    Text,
    Number,
    Flag,
    Choice,
    Reference,
    Part,
    Exit,
    Fields,
    Labels,
    Defaults,
    Variables,
    When,
    Condition,
    Steps,
    Libraries,
    Summon,
    /// A key that the editor leaves as it is.
    Kept,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
struct Choice {
    word: String,
    help: String,
    /// The defaults that it gives other keys.
    #[cfg_attr(feature = "typescript", ts(type = "Table"))]
    gives: Map<String, Value>,
}

/// How to make a new thing for a reference to point to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
struct Making {
    form: String,
    /// `{name}` in it is the name of what refers to it.
    name: String,
    #[cfg_attr(feature = "typescript", ts(type = "Table"))]
    values: Map<String, Value>,
    /// The label of a button that makes one for every entry that has none.
    for_all: String,
}

impl Forms {
    /// Reads a game's forms. One with the key of a form that every game has adds fields to that.
    pub fn read(source: &Source) -> Result<Self, DocumentError> {
        let mut shared = Source::new("forms.toml", SHARED).deserialize::<File>()?.form;
        let File { form: own, common } = source.deserialize()?;
        let mut forms = Vec::new();
        for mut form in own {
            for name in std::mem::take(&mut form.with).iter().rev() {
                let missing = || source.error(format!("there is no `common.{name}`"));
                form.fields.splice(..0, common.get(name).ok_or_else(missing)?.iter().cloned());
            }
            if let Some(place) = shared.iter().position(|it| it.key == form.key) {
                let own = std::mem::replace(&mut form, shared.remove(place));
                form.fields.extend(own.fields);
            }
            forms.push(form);
        }
        forms.extend(shared);
        Ok(Self(forms))
    }

    /// Every key that a file may have at its top.
    pub fn top_keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|form| match form.shape {
            Shape::Top => form.fields.iter().map(|field| field.key.as_str()).collect(),
            Shape::Named | Shape::Listed => vec![form.key.as_str()],
            Shape::Part => Vec::new(),
        })
    }

    /// The keys whose entries are written as `[KEY.ID]`.
    pub fn named_sections(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|form| matches!(form.shape, Shape::Named)).map(|it| it.key.as_str())
    }
}
