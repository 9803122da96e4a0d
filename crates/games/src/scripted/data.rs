//! Plain data: all that passes between a script and the rest of the program.

use std::fmt;

use mlua::{IntoLua, Lua, Value};

const MAX_VALUES: usize = 10_000;
const MAX_DEPTH: usize = 16;
const MAX_TEXT_BYTES: usize = 1_000;

#[derive(Debug, Clone, PartialEq, PartialOrd)]
pub(super) enum Data {
    Nil,
    Flag(bool),
    Number(f64),
    Text(String),
    /// The values at 1, 2, 3 and so on, and the others in the order of their keys.
    Table(Vec<Data>, Vec<(Data, Data)>),
}

impl Data {
    /// The error completes a sentence such as "The state …".
    pub fn read(value: &Value) -> Result<Self, String> {
        Self::read_within(value, MAX_DEPTH, &mut { MAX_VALUES })
    }

    fn read_within(value: &Value, depth: usize, room: &mut usize) -> Result<Self, String> {
        *room = room.checked_sub(1).ok_or_else(|| format!("has more than {MAX_VALUES} values"))?;
        Ok(match value {
            Value::Nil => Self::Nil,
            Value::Boolean(flag) => Self::Flag(*flag),
            Value::Integer(number) => Self::Number(*number as f64),
            Value::Number(number) if number.is_nan() => return Err("holds the result of 0/0".into()),
            Value::Number(number) => Self::Number(*number),
            Value::String(text) => match text.to_str() {
                Ok(text) if text.len() <= MAX_TEXT_BYTES => Self::Text(text.to_owned()),
                Ok(_) => return Err(format!("holds a text of more than {MAX_TEXT_BYTES} bytes")),
                Err(_) => return Err("holds a text that was cut in the middle of a character".into()),
            },
            Value::Table(_) if depth == 0 => {
                return Err(format!("contains itself, or has tables more than {MAX_DEPTH} deep"));
            }
            Value::Table(table) => Self::read_table(table, depth - 1, room)?,
            _ => return Err("holds a function, where only numbers, text, booleans and tables can be".into()),
        })
    }

    fn read_table(table: &mlua::Table, depth: usize, room: &mut usize) -> Result<Self, String> {
        let (mut list, mut fields) = (Vec::new(), Vec::new());
        let mut add = |key: Value, value: Value| {
            let value = Self::read_within(&value, depth, room)?;
            match key {
                Value::Integer(index) if usize::try_from(index) == Ok(list.len() + 1) => list.push(value),
                Value::Integer(_) | Value::Number(_) | Value::String(_) => {
                    fields.push((Self::read_within(&key, 0, &mut 1)?, value));
                }
                _ => {
                    return Err(format!(
                        "has a {} as a key, where only numbers and text can be",
                        key.type_name()
                    ));
                }
            }
            Ok(())
        };
        table.for_each(|key, value| add(key, value).map_err(mlua::Error::RuntimeError)).map_err(|error| {
            match error {
                mlua::Error::RuntimeError(cause) => cause,
                other => other.to_string(),
            }
        })?;
        // Lua lists entries in an order that depends on how the table was built.
        fields.sort_by(|(one, _), (other, _)| one.partial_cmp(other).expect("no key is NaN"));
        let continues =
            |(key, _): &mut (Self, Self), length: usize| *key == Self::Number(length as f64 + 1.0);
        let mut length = list.len();
        let strays = fields.extract_if(.., |field| continues(field, length).then(|| length += 1).is_some());
        list.extend(strays.map(|(_, value)| value));
        Ok(Self::Table(list, fields))
    }

    /// About how many of Lua's instructions could run in the time that a copy takes.
    pub fn weight(&self) -> u64 {
        match self {
            Self::Table(list, fields) => {
                let named: u64 = fields.iter().map(|(_, value)| 30 + value.weight()).sum();
                60 + named + list.iter().map(Self::weight).sum::<u64>()
            }
            _ => 10,
        }
    }

    /// An empty table is an empty list.
    pub fn list(&self) -> Result<&[Self], String> {
        match self {
            Self::Table(list, fields) if fields.is_empty() => Ok(list),
            Self::Table(_, fields) => {
                Err(format!("must be a list without names or gaps, but has an entry at {}", fields[0].0))
            }
            other => Err(format!("must be a list, not {other}")),
        }
    }

    pub fn named(&self) -> Result<Vec<(&str, &Self)>, String> {
        let Self::Table(list, fields) = self else { return Err(format!("must be a table, not {self}")) };
        let named = fields.iter().map(|(key, value)| match key {
            Self::Text(name) => Some((name.as_str(), value)),
            _ => None,
        });
        let named = named.collect::<Option<_>>().filter(|_| list.is_empty());
        named.ok_or_else(|| "must have a name for each entry, as in { name = value }".into())
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, String> {
        let found = choices.iter().find(|(name, _)| matches!(self, Self::Text(text) if text == name));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<String> = choices.iter().map(|(name, _)| format!("{name:?}")).collect();
            format!("must be one of {}, not {self}", names.join(", "))
        })
    }

    /// Text as it is, and a number in digits.
    pub fn text(&self) -> Result<String, String> {
        match self {
            Self::Text(text) => Ok(text.clone()),
            Self::Number(number) => Ok(number.to_string()),
            other => Err(format!("must be text or a number, not {other}")),
        }
    }
}

impl IntoLua for &Data {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        Ok(match self {
            Data::Nil => Value::Nil,
            Data::Flag(flag) => Value::Boolean(*flag),
            Data::Number(number) => Value::Number(*number),
            Data::Text(text) => Value::String(lua.create_string(text)?),
            Data::Table(list, fields) if list.is_empty() => {
                Value::Table(lua.create_table_from(fields.iter().map(|(key, value)| (key, value)))?)
            }
            Data::Table(list, fields) => {
                let table = lua.create_sequence_from(list)?;
                fields.iter().try_for_each(|(key, value)| table.raw_set(key, value))?;
                Value::Table(table)
            }
        })
    }
}

/// As a message names it.
impl fmt::Display for Data {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nil => write!(formatter, "nil"),
            Self::Flag(flag) => write!(formatter, "{flag}"),
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Text(text) => write!(formatter, "{text:?}"),
            Self::Table(..) => write!(formatter, "a table"),
        }
    }
}
