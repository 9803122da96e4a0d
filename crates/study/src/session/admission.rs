//! Whether a participant has a place, and whether they keep it.

use tablemate_agent::Attribute;

use super::Session;
use crate::files::QuestionnaireStep;
use crate::recruitment::{LANGUAGE, OTHERS};
use crate::{Claim, Event, Seat};

impl Session {
    /// A group has waited too long to be turned away, so it asks for no free place.
    pub fn claim(&self) -> Claim {
        let own = &self.edition.recruitment;
        let scene = self.scene(Seat(0));
        let values = |name: &str| match scene.values(name) {
            none if none.is_empty() && name == LANGUAGE => vec![Attribute::parse(&self.edition.language)],
            values => values,
        };
        let stratum = own.strata.iter().find(|stratum| stratum.rule.holds(&values));
        let unmet = if own.strata.is_empty() { "" } else { OTHERS };
        Claim {
            stratum: stratum.map_or(unmet, |stratum| &stratum.name).into(),
            places: own.places.filter(|_| self.progress.group.is_none()),
            places_in_stratum: stratum.and_then(|stratum| stratum.places),
            kept_for: Some(own.place_kept_for),
        }
    }

    /// Gives whether they have now failed too many. Nobody is sent away from a group.
    pub(super) fn check_attention(
        &mut self,
        form: &QuestionnaireStep,
        seat: Seat,
        events: &mut Vec<Event>,
    ) -> bool {
        let scene = self.scene(seat);
        let mut failed = 0;
        for item in form.sheet.items.iter().filter(|item| item.correct.is_some() && item.applies(&scene)) {
            let passed = scene.answers.get(&item.key()).is_some_and(|answer| item.is_correct(answer));
            failed += u32::from(!passed);
            events.push(Event::AttentionChecked { seat, item: item.id.clone(), passed });
        }
        if self.progress.group.is_some() {
            return false;
        }
        self.progress.failed_checks += failed;
        self.edition
            .recruitment
            .attention_failures_allowed
            .is_some_and(|allowed| self.progress.failed_checks > allowed)
    }
}
