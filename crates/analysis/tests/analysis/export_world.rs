use std::fs;

use serde_json::{Value, from_str, json};

use crate::group_logs::{feature, study, with_agent};
use crate::logs::{Data, Log, table};

#[tokio::test]
async fn a_real_time_round_is_told_in_both_clocks() {
    let data = Data::new().await;
    data.add(&study(), with_agent()).await;
    let out = data.export().await;
    assert_eq!(
        table(&out, "world", "session,condition,status,t_ms,game_ms,seat,player,health,world_status"),
        ["s1,a,complete,2500,500,0,participant,99.5,well", "s1,a,complete,2500,500,1,agent,100,ill"]
    );
    assert_eq!(
        table(&out, "happenings", "t_ms,game_ms,origin,seat,player,kind,what,to_seat"),
        [
            "0,0,session,,,held,participant,",
            "2000,0,session,,,ran,,",
            "11900,9900,game,1,agent,gave,it,0",
            "12000,10000,session,,,held,researcher,",
            "20000,10000,session,,,ran,,",
            "20200,10200,game,0,participant,fell,it,",
            "20300,10300,game,,,weather,it,",
        ]
    );
    assert_eq!(
        table(&out, "plans", "t_ms,end_ms,duration_s,kind,name,origin,outcome,driver"),
        [
            "2500,30000,19.5,plan,gather,program,replaced,program",
            "2500,20500,10,request,wood,asked,done,program",
            "20500,30000,9.5,request,fire,announced,replaced,program",
            "30000,31000,1,request,follow,asked,failed,program",
            "30000,70000,40,plan,follow,program,open,program",
            "31000,70000,39,request,stay,asked,open,program",
        ]
    );
    let columns = "kind,seat,people,outcome,duration_s,played_s,held_s,driver,falls,agent_falls,first,moves";
    assert_eq!(table(&out, "rounds", columns), ["real_time,0,1,finished,70,60,10,program,1,0,,"]);
    assert_eq!(
        table(&out, "rounds", "lowest_health,agent_lowest_health,participant_lines,agent_lines"),
        ["99.5,100,0,3"]
    );
    assert_eq!(
        table(&out, "utterances", "t_ms,end_ms,game_ms,in_play,source,took_ms,stale,interrupted"),
        [
            "2500,4000,500,true,reply,,,false",
            "15000,16000,10000,false,reply,,,false",
            "20500,22000,10500,true,situation,1500,true,true",
            "22000,23000,12000,true,situation,1500,false,false"
        ]
    );
    assert_eq!(
        table(&out, "suppressed", "game_ms,reason,category,priority"),
        ["12000,threshold,view/sea,2.5"]
    );
}

#[tokio::test]
async fn games_with_other_features_share_the_table_and_its_codebook() {
    let data = Data::new().await;
    data.add(&study(), with_agent()).await;
    let features = [feature("wet", json!("flag")), feature("health", json!("number"))];
    let other =
        Log::new().world("b", (1, "nobody"), &features).ran().at(500).sampled(0, 500, json!([true, 7]));
    data.add(&study(), other).await;
    let out = data.export().await;
    assert_eq!(
        table(&out, "world", "session,health,world_status,wet"),
        ["s1,99.5,well,", "s1,100,ill,", "s2,7,,true"]
    );
    assert_eq!(table(&out, "rounds", "outcome,played_s,held_s")[1], ",0.5,0");

    let package: Value = from_str(&fs::read_to_string(out.join("datapackage.json")).unwrap()).unwrap();
    let world = package["resources"].as_array().unwrap().iter().find(|file| file["name"] == "world").unwrap();
    assert_eq!(world["rows"], 3);
    assert_eq!(world["bytes"], fs::read(out.join("world.csv")).unwrap().len());
    let fields = world["schema"]["fields"].as_array().unwrap();
    assert_eq!(
        fields[fields.len() - 3..],
        [
            json!({ "name": "health", "type": "number", "description": "The health." }),
            json!({ "name": "world_status", "type": "string", "description": "The status. One of `well`, `ill`." }),
            json!({ "name": "wet", "type": "boolean", "description": "The wet." }),
        ]
    );
}
