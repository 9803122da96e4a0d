use serde_json::{Value, json};

use crate::logs::{Data, Log, outline, table};

async fn exported(logs: impl IntoIterator<Item = Log>) -> (Data, std::path::PathBuf) {
    let data = Data::new().await;
    for log in logs {
        data.add(&outline(&[], &[]), log).await;
    }
    let out = data.export().await;
    (data, out)
}

fn played(ply: u32, player: &str) -> Value {
    json!({ "type": "move_played", "ply": ply, "seat": ply % 2, "player": player, "notation": "11-15" })
}

fn behaved(kind: &str, name: &str, start: u64, end: Option<u64>) -> Value {
    json!({ "type": "behaved", "kind": kind, "name": name, "start": start, "end": end })
}

#[tokio::test]
async fn a_round_keeps_the_first_answer_to_the_offer_to_stop() {
    let log =
        (Log::new().at(1000).round().event(played(1, "agent")).event(json!({ "type": "stop_offered" })))
            .event(json!({ "type": "stop_answered", "move_on": false }))
            .at(3500)
            .event(json!({ "type": "stop_answered", "move_on": true }))
            .event(json!({ "type": "round_ended", "outcome": "stopped" }))
            .at(9000)
            .round()
            .at(9900);
    let (_data, out) = exported([log]).await;
    assert_eq!(
        table(&out, "rounds", "step,game,level,first,outcome,duration_s,moves,stop_offered,stop_choice"),
        ["1,checkers,easy,agent,stopped,2.5,1,true,continue", "2,checkers,easy,agent,,,0,false,"]
    );
}

#[tokio::test]
async fn a_move_gets_its_late_annotation_and_its_first_showing() {
    let annotated = json!({
        "type": "move_annotated", "ply": 1, "strength": 1.0, "tags": ["capture", "crown"], "significant": false,
    });
    let shown = json!({ "type": "move_shown", "ply": 1 });
    let log = Log::new().round().at(10).event(played(1, "agent")).at(20).event(played(2, "participant"));
    let log = log.event(annotated).reported(shown.clone(), 15).reported(shown, 99);
    let (_data, out) = exported([log.at(30).round().event(played(1, "agent"))]).await;
    assert_eq!(
        table(&out, "moves", "t_ms,ply,player,move,strength,tags,significant,floor,shown_ms"),
        [
            "10,1,agent,11-15,1,capture | crown,false,none,15",
            "20,2,participant,11-15,,,,,",
            "30,1,agent,11-15,,,,,"
        ]
    );
}

#[tokio::test]
async fn the_next_step_cuts_speech_and_suppressed_lines_stay_apart() {
    let log = (Log::new().round().at(100).said("agent", "Whole", 900))
        .reported(json!({ "type": "speech_sounded", "timeline": "Whole" }), 130)
        .at(1000)
        .said("agent", "Cut", 5000)
        .reported(json!({ "type": "speech_failed", "timeline": "Cut" }), 1100)
        .event(json!({ "type": "suppressed", "line": "a.xml:9", "text": "Never", "reason": "round_left" }))
        .at(2000)
        .round()
        .said("agent", "Last", 4000);
    let (_data, out) = exported([log]).await;
    assert_eq!(
        table(&out, "utterances", "text,t_ms,end_ms,sounded_ms,speech_failed"),
        ["Whole,100,900,130,false", "Cut,1000,2000,,true", "Last,2000,4000,,false"]
    );
    assert_eq!(table(&out, "utterances", "priority,attributes")[0], "2,brag=true | competitiveness=0.8");
    assert_eq!(table(&out, "suppressed", "t_ms,text,line,reason"), ["1000,Never,a.xml:9,round_left"]);
}

#[tokio::test]
async fn behaviors_end_at_the_next_gaze_the_next_step_or_the_end_of_the_log() {
    let log = (Log::new().round().event(behaved("gaze", "thinking", 0, None)))
        .event(behaved("gaze", "playing", 2500, None))
        .event(behaved("gaze", "too_late", 4500, None))
        .at(1000)
        .event(behaved("face", "smile", 1000, Some(3000)))
        .event(behaved("head", "nod", 3800, Some(4400)))
        .at(4000)
        .round()
        .event(behaved("gaze", "replaced", 4000, None))
        .event(behaved("gaze", "participant", 4000, None))
        .event(behaved("face", "unreached", 7000, Some(8000)))
        .at(6000);
    let (_data, out) = exported([log]).await;
    assert_eq!(
        table(&out, "behaviors", "name,t_ms,end_ms"),
        ["thinking,0,2500", "smile,1000,3000", "playing,2500,4000", "nod,3800,4000", "participant,4000,6000"]
    );
}

#[tokio::test]
async fn a_menu_tells_what_it_offered_and_how_it_closed() {
    let opened =
        |id| json!({ "type": "menu_opened", "menu": id, "kind": "response", "options": ["Ha", "Hm"] });
    let closed = |id, by| json!({ "type": "menu_closed", "menu": id, "by": by });
    let log =
        Log::new().round().at(10).event(opened(1)).reported(json!({ "type": "menu_shown", "menu": 1 }), 25);
    let log = log.at(50).event(closed(1, "choice")).said("participant", "Hm", 50);
    let log = log.at(60).event(opened(2)).at(70).event(closed(2, "your_turn")).event(opened(3));
    let (_data, out) = exported([log]).await;
    assert_eq!(
        table(&out, "menus", "t_ms,shown_ms,end_ms,options,closed_by,chosen"),
        ["10,25,50,Ha | Hm,choice,Hm", "60,,70,Ha | Hm,your_turn,", "70,,,Ha | Hm,,"]
    );
}
