//! The agent's program, played through the game's actions.

use std::collections::BTreeSet;

use super::{begun, lab, rows_with, serve};

#[test]
fn from_nothing_the_agent_makes_tools_gathers_and_gets_itself_and_its_partner_through_a_night() {
    let lab = lab();
    let server =
        serve(&lab, &["game.advanced_start=false", "game.lit_camp=false", "game.health_floor=0"], "0");
    let (_window, game) = begun(&lab, &server, "en");
    game.make("game.grow()");
    game.run(100.0);
    game.make("TheWorld.state.time = 0.84");
    game.run(80.0);
    game.assert("TheWorld.state.phase == 'day'");
    game.assert(
        "game.spawned().components.health:GetPercent() == 1 and me.components.health:GetPercent() == 1",
    );
    game.assert_no_complaint();
    let deeds = lab.export().table("happenings");
    let own = rows_with(&deeds, &[("player", "agent")]);
    let done: BTreeSet<String> =
        own.iter().map(|deed| format!("{} {}", deed["kind"], deed["what"])).collect();
    for deed in
        ["crafted torch", "crafted axe", "crafted fire", "gathered wood", "gathered food", "cooked berries"]
    {
        assert!(done.contains(deed), "{deed} is not among {done:?}");
    }
    assert!(!lab.read("out/events.jsonl").contains("program_fault"));
}

#[test]
fn it_does_each_thing_that_it_promises() {
    let lab = lab();
    let server = serve(
        &lab,
        &[
            "game.lit_camp=false",
            "game.options.kit={ axe = 1, pickaxe = 1, torch = 1, log = 6, rocks = 12, carrot = 4 }",
        ],
        "0",
    );
    let (_window, game) = begun(&lab, &server, "en");
    game.make("game.grow(); it = game.spawned()");
    let has_built = |tag| {
        format!(
            "(TheSim:FindFirstEntityWithTag('{tag}') or {{ _tags = {{ INLIMBO = 1 }} }})._tags.INLIMBO == nil"
        )
    };
    for (request, outcome) in [
        ("get some grass", "game.count(me, 'cutgrass') == 4"),
        ("give me a torch", "game.count(me, 'torch') == 2"),
        ("build something", &has_built("campfire")),
        ("build something", &has_built("trap")),
        ("give me food", "game.count(me, 'carrot') + game.count(me, 'berries') > 4"),
        ("cook", "game.count(it, 'carrot_cooked') + game.count(it, 'berries_cooked') > 0"),
    ] {
        game.make(&format!("TheWorld.state.time = 0.1; game.type(me, '{request}')"));
        game.until(outcome);
    }
    game.make("for _ = 1, 15 do it.components.inventory:GiveItem(SpawnPrefab('spear')) end");
    game.make("it.components.sanity._percent = 0.1; engine.flower = game.put('flower', it._x + 1, it._z)");
    game.run(20.0);
    game.assert("engine.flower.components.pickable:CanBePicked()");
    game.make("it.components.health.currenthealth = 40; me.Transform:SetPosition(0, 0, 0)");
    game.make("engine.foe = game.put('spider', it._x + 3, it._z); engine.foe.components.combat.target = it");
    game.until("game.distance(it, engine.foe) > 8");
    game.assert("engine.foe:IsValid()");
    game.assert_no_complaint();
    let plans = lab.export().table("plans");
    assert!(rows_with(&plans, &[("kind", "request"), ("outcome", "failed")]).is_empty());
    assert!(!rows_with(&plans, &[("name", "flee")]).is_empty());
}
