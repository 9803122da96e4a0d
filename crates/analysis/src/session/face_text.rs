//! Most entries of a study with a camera begin with a face sample. Reading those as they are spelt, with no search for
//! keys, takes a fraction of serde's time. Any other spelling gives nothing, and is left to serde.

use std::str::FromStr;

use tablemate_study::{CameraFrame, Event, Expression, Face, FaceSample, Millis, Seat};

/// Where it gives nothing, what it has appended is to be dropped.
pub(super) fn append(text: &str, events: &mut Vec<Event>) -> Option<()> {
    let mut rest = Rest(text);
    let seat = Seat(rest.number(r#"[{"type":"face_sampled","seat":"#)?);
    let mut sample =
        FaceSample { at: Millis(rest.number(r#","sample":{"at":"#)?), frames: Vec::with_capacity(1) };
    rest.skip(r#","frames":["#)?;
    while rest.skip("]}").is_none() {
        rest.skip(",");
        let after = rest.number(r#"{"after":"#)?;
        let face = if rest.skip(r#","face":null"#).is_some() { None } else { Some(rest.face()?) };
        sample.frames.push(CameraFrame { after, face });
        rest.skip("}")?;
    }
    let happiness = if rest.skip(r#","happiness":null"#).is_some() {
        None
    } else {
        Some(rest.number(r#","happiness":"#)?)
    };
    let smiling = rest
        .skip(r#","smiling":true}"#)
        .map(|()| true)
        .or_else(|| rest.skip(r#","smiling":false}"#).map(|()| false))?;
    events.push(Event::FaceSampled { seat, sample, happiness, smiling });
    events.extend(rest.label());
    while rest.skip(",").is_some() {
        let mut further = serde_json::Deserializer::from_str(rest.0).into_iter();
        events.push(further.next()?.ok()?);
        rest.0 = &rest.0[further.byte_offset()..];
    }
    (rest.0 == "]").then_some(())
}

struct Rest<'a>(&'a str);

impl Rest<'_> {
    #[inline]
    fn skip(&mut self, text: &str) -> Option<()> {
        self.0 = self.0.strip_prefix(text)?;
        Some(())
    }

    #[inline]
    fn number<T: FromStr>(&mut self, after: &str) -> Option<T> {
        self.skip(after)?;
        let (digits, rest) =
            self.0.split_at(self.0.bytes().position(|byte| matches!(byte, b',' | b']' | b'}'))?);
        self.0 = rest;
        digits.parse().ok()
    }

    /// Every other sample has one. It reads nothing unless it reads all.
    fn label(&mut self) -> Option<Event> {
        let mut rest = Rest(self.0);
        let seat = Seat(rest.number(r#",{"type":"expression_labelled","seat":"#)?);
        let at = Millis(rest.number(r#","at":"#)?);
        rest.skip(r#","expression":""#)?;
        let expression = Expression::ALL.into_iter().find(|it| rest.skip(it.name()).is_some());
        rest.skip(r#""}"#).filter(|()| expression.is_some())?;
        self.0 = rest.0;
        Some(Event::ExpressionLabelled { seat, at, expression })
    }

    fn face(&mut self) -> Option<Face> {
        let mut expressions = [self.number(r#","face":{"expressions":["#)?; 7];
        for share in &mut expressions[1..] {
            *share = self.number(",")?;
        }
        let (x, y, size) = (self.number(r#"],"x":"#)?, self.number(r#","y":"#)?, self.number(r#","size":"#)?);
        let (yaw, pitch) = (self.number(r#","yaw":"#)?, self.number(r#","pitch":"#)?);
        self.skip("}").map(|()| Face { expressions, x, y, size, yaw, pitch })
    }
}

#[test]
fn it_reads_what_serde_writes_and_nothing_that_is_cut_short() {
    let events = |text: &str| {
        let mut events = Vec::new();
        append(text, &mut events).map(|()| events)
    };
    let face = Face { expressions: [1, 20, 300, 0, 5, 60, 614], x: 7, y: 8, size: 9, yaw: -10, pitch: 11 };
    let frames = [CameraFrame { after: 0, face: Some(face) }, CameraFrame { after: 250, face: None }];
    for (count, happiness) in [(0, None), (1, Some(0.1 + 0.2)), (2, Some(1e-7))] {
        let sample = FaceSample { at: Millis(1500), frames: frames[..count].into() };
        let mut written = vec![Event::FaceSampled { seat: Seat(2), sample, happiness, smiling: count == 1 }];
        let expression = [None, Some(Expression::Sad), Some(Expression::Surprise)][count];
        written.push(Event::ExpressionLabelled { seat: Seat(2), at: Millis(1000), expression });
        written.extend(std::iter::repeat_n(Event::StageEntered { stage: "}],".into() }, count));
        let text = serde_json::to_string(&written).unwrap();
        assert_eq!(events(&text), Some(written));
        assert!((0..text.len()).all(|end| events(&text[..end]).is_none()));
    }
}
