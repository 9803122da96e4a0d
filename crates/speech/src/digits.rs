//! The digits at the start of a text, in any language.

/// The digits without their commas, and the length with them.
pub(crate) fn whole_number(text: &str) -> Option<(String, usize)> {
    let mut digits = Some(leading_digits(text)).filter(|digits| !digits.is_empty())?.to_owned();
    let mut length = digits.len();
    while let Some(group) =
        text[length..].strip_prefix(',').map(leading_digits).filter(|group| group.len() == 3)
    {
        digits.push_str(group);
        length += 1 + group.len();
    }
    Some((digits, length))
}

pub(crate) fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}
