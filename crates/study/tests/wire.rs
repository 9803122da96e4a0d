use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;
use tablemate_bml::{GestureLexeme, Posture, face_lexemes, face_units};
use tablemate_study::{
    ClientMessage, JoinRequest, Joined, ServerMessage, StudyEntrance, StudyListing, WizardOrder, WizardView,
};
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_none() || self.0.contains_key(&T::ident(&config)) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        self.0.insert(T::ident(&config), declaration);
        T::visit_dependencies(self);
    }
}

fn table(name: &str, kind: &str, rows: impl Iterator<Item = (&'static str, serde_json::Value)>) -> String {
    let rows: String = rows.map(|(key, value)| format!("  {key}: {value},\n")).collect();
    format!("export const {name}: {kind} = {{\n{rows}}};\n")
}

fn lexicons() -> [String; 3] {
    let gestures = GestureLexeme::ALL.iter().map(|lexeme| {
        (
            lexeme.name(),
            json!({ "meaning": lexeme.meaning(), "hand": lexeme.hand(), "phases": lexeme.phases() }),
        )
    });
    let phases = r#"Record<"prepare" | "swing" | "follow" | "hold" | "retract", Millis>"#;
    let gesture = format!("Record<GestureLexeme, {{ meaning: string, hand: Side, phases: {phases} }}>");
    let postures = Posture::LEXEMES.iter().map(|(name, parts)| (*name, json!(parts)));
    let faces = face_lexemes().map(|name| (name, json!(face_units(name, 1.0))));
    [
        table("GESTURES", &gesture, gestures),
        table("POSTURES", "Record<string, Posture>", postures),
        table("FACES", "Record<string, UnitAmount[]>", faces),
    ]
}

#[test]
fn the_typescript_wire_types_are_current() {
    let mut found = Declarations::default();
    found.visit::<ClientMessage>();
    found.visit::<ServerMessage>();
    found.visit::<JoinRequest>();
    found.visit::<Joined>();
    found.visit::<tablemate_study::TurnedAway>();
    found.visit::<tablemate_study::Oversight>();
    found.visit::<tablemate_study::Links>();
    found.visit::<StudyListing>();
    found.visit::<StudyEntrance>();
    found.visit::<WizardView>();
    found.visit::<WizardOrder>();
    let declarations: Vec<String> = found.0.into_values().chain(lexicons()).collect();
    let text =
        format!("// Generated from the Rust types by `cargo xtask wire`.\n\n{}", declarations.join("\n"));

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/wire.ts");
    if std::env::var_os("TABLEMATE_UPDATE_WIRE").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    let committed = std::fs::read_to_string(&path).unwrap();
    assert!(committed.lines().eq(text.lines()), "web/src/wire.ts is out of date: run `cargo xtask wire`");
}
