//! The text of `settings.json`. A change leaves the player's comments, order and spelling alone.

use jsonc_parser::{
    ParseOptions,
    cst::{CstInputValue, CstObject, CstRootNode},
};
use serde_json::Value;

use super::salvage::{Object, plain};

/// A JSON object, which may have comments, trailing commas and the other liberties of JSON5.
pub(super) struct Document(CstRootNode);

impl Document {
    /// The error says what was expected, and where.
    pub(super) fn parse(text: &str) -> Result<Document, String> {
        let root = CstRootNode::parse(text, &ParseOptions::default());
        let root = root.map_err(|error| error.to_string())?;
        if root.object_value().is_none() {
            return Err("expected settings between { and }".to_owned());
        }
        Ok(Document(root))
    }

    pub(super) fn of(values: &Value) -> Document {
        Document::parse(&format!("{values:#}\n")).expect("settings serialize as an object")
    }

    pub(super) fn values(&self) -> Object {
        match self.0.to_serde_value() {
            Some(Value::Object(values)) => values,
            _ => Object::new(),
        }
    }

    /// Writes the values of `patch`. A list is replaced whole, with any comments inside it.
    pub(super) fn apply(&mut self, patch: &Value) {
        apply(&self.0.object_value_or_set(), patch);
    }

    pub(super) fn text(&self) -> String {
        self.0.to_string()
    }
}

fn apply(object: &CstObject, patch: &Value) {
    for (key, value) in patch.as_object().into_iter().flatten() {
        // A key that was written twice changes twice, or the other would win at the next start.
        let mut written = object.properties();
        written.retain(|it| it.decoded_name().is_some_and(|name| plain(&name) == plain(key)));
        if written.is_empty() {
            object.append(key, input(value));
        }
        for property in written {
            match property.object_value() {
                Some(group) if value.is_object() => apply(&group, value),
                _ if property.to_serde_value().as_ref() == Some(value) => {}
                _ => property.set_value(input(value)),
            }
        }
    }
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(on) => CstInputValue::Bool(*on),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(group) => {
            CstInputValue::Object(group.iter().map(|(key, it)| (key.clone(), input(it))).collect())
        }
    }
}
