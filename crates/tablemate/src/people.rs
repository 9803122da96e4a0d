//! The commands about participants: `links`, `bonus`, `erase` and `ethics`.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use serde_json::json;
use tablemate_analysis::BonusRates;
use tablemate_sheets::Writer;
use tablemate_store::SessionRecord;
use tablemate_study::Links;

use crate::location::Location;
use crate::{Outcome, checking, counted, serving, write_file};

pub async fn links(
    folder: &Path,
    (count, address): (u32, &str),
    location: &Location,
    out: &Path,
) -> Result<Outcome> {
    let (name, study) = checking::load(folder, &[])?;
    ensure!(
        study.recruitment().links == Links::SingleUse,
        "{name} takes no keys; set links = \"single_use\" under [recruitment]"
    );
    let origin = tablemate_server::origin_of(address).map_err(|cause| anyhow!("--address: {cause}"))?;
    let store = location.create().await?;
    store.invite(&name, &(0..count).map(|_| tablemate_server::new_key()).collect_vec()).await?;
    let all = store.invitations(&name).await?;
    store.close().await;
    let start = serving::link(&origin, &name) + &study.recruitment().link_query();
    let mut table = Writer::new(Vec::new(), &["link", "session"])?;
    for invitation in &all {
        table.row(&[format!("{start}{}", invitation.key).into(), invitation.session.clone().into()])?;
    }
    write_file(out, table.finish()?)?;
    let text =
        format!("Made {}. {} lists all {}.", counted(count as usize, "link"), out.display(), all.len());
    Ok(Outcome::done(text, json!({ "made": count, "links": all.len() })))
}

pub async fn bonus(
    location: &Location,
    study: Option<String>,
    (per_unit, per_win): (f64, f64),
    out: &Path,
) -> Result<Outcome> {
    let rates = BonusRates::new(per_unit, per_win).map_err(|cause| anyhow!(cause))?;
    let store = location.open().await?;
    let names = store.study_names().await?;
    let name = match (study, &names[..]) {
        (Some(name), _) if names.contains(&name) => name,
        (None, [only]) => only.clone(),
        (_, []) => bail!("the data has no sessions"),
        _ => bail!("give --study one of: {}", names.join(", ")),
    };
    let bonuses = tablemate_analysis::bonuses(&store, &name, rates).await?;
    store.close().await;
    write_file(out, &bonuses.csv)?;
    let text = format!(
        "Wrote {} for {}, {:.2} in all.",
        out.display(),
        counted(bonuses.people, "participant"),
        bonuses.total
    );
    Ok(Outcome::done(text, json!({ "participants": bonuses.people, "total": bonuses.total })))
}

pub async fn erase(location: &Location, id: &str, is_sure: bool) -> Result<Outcome> {
    let store = location.open().await?;
    let found = store.sessions_known_as(id.trim()).await?;
    let listed = |sessions: &[SessionRecord]| {
        sessions.iter().map(|it| format!("{} of {}", it.id, it.study_name)).join(", ")
    };
    let person = match &found[..] {
        [] => bail!("no session has the code or the external id `{id}`"),
        [only] => only,
        several => bail!("`{id}` has several sessions; erase each by its code: {}", listed(several)),
    };
    let sessions = store.erased_with(person).await?;
    if !is_sure {
        let shared = if sessions.len() > 1 {
            " The second is their group's, with their partners' play and talk."
        } else {
            ""
        };
        bail!("this would erase {}, for good.{shared} Add --yes to do it", listed(&sessions));
    }
    store.erase(person).await?;
    store.close().await;
    let text = format!("Erased {}. Earlier exports and backups still have them.", listed(&sessions));
    Ok(Outcome::done(text, json!({ "erased": sessions.iter().map(|it| &it.id).collect_vec() })))
}

pub fn ethics(folder: &Path, overrides: &[String], out: Option<&Path>) -> Result<Outcome> {
    let sheet = checking::load(folder, overrides)?.1.ethics_sheet();
    let text = match out {
        Some(out) => write_file(out, &sheet).map(|()| format!("Wrote {}.", out.display()))?,
        None => sheet.clone(),
    };
    Ok(Outcome::done(text, json!({ "markdown": sheet })))
}
