//! Reads a table of named fields, and refuses names that mean nothing.

use super::data::Data;

pub(super) struct Fields<'a>(Vec<(&'a str, &'a Data)>);

impl<'a> Fields<'a> {
    pub fn of(table: &'a Data, known: &[&str]) -> Result<Self, String> {
        let named = table.named()?;
        match named.iter().find(|(name, _)| !known.contains(name)) {
            Some((name, _)) => Err(format!("has `{name}`, which is none of {}", known.join(", "))),
            None => Ok(Self(named)),
        }
    }

    /// `false` is the same as absent, so that `condition and value` works.
    pub fn optional<T>(
        &self,
        name: &str,
        read: impl FnOnce(&'a Data) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let found = self.0.iter().find(|&&(key, value)| key == name && *value != Data::Flag(false));
        found
            .map(|(_, value)| read(value).map_err(|cause| format!("has `{name}`, which {cause}")))
            .transpose()
    }

    pub fn required<T>(
        &self,
        name: &str,
        read: impl FnOnce(&'a Data) -> Result<T, String>,
    ) -> Result<T, String> {
        self.optional(name, read)?.ok_or_else(|| format!("needs `{name}`"))
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, String> {
        self.optional(name, Data::text)
    }

    /// As in Lua, anything but nil and false counts.
    pub fn flag(&self, name: &str) -> bool {
        self.optional(name, |_| Ok(())) == Ok(Some(()))
    }
}

/// Reads a list of at most `most` items, and says in which of them a fault is.
pub(super) fn each<T>(
    list: &Data,
    (item, most): (&str, usize),
    mut read: impl FnMut(&Data) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let items = list.list()?;
    if items.len() > most {
        return Err(format!("has more than {most} {item}s"));
    }
    let read =
        |(index, value)| read(value).map_err(|cause| format!("has {item} {}, which {cause}", index + 1));
    items.iter().enumerate().map(read).collect()
}

pub(super) fn counting_to(most: usize) -> impl Fn(&Data) -> Result<usize, String> {
    move |number| {
        let found = (1..=most).find(|&count| *number == Data::Number(count as f64));
        found.ok_or_else(|| format!("must be a whole number from 1 to {most}, not {number}"))
    }
}
