//! Whole sessions on a virtual clock, with scripted participants.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_store::{Membership, NewSession, SessionKind, Store};
use tablemate_study::{Input, LobbyNews, Seat, Study};
use tokio::task::JoinSet;

use crate::actor::Actor;
use crate::simulation::Simulation;
use crate::{Arrival, Error, Journal, ScriptedParticipant, SpeechRates, assign, queue, wall_clock_ms};

/// People who arrive together, with the session of their group if they come to have one.
struct Party {
    people: Vec<Simulation>,
    group: Option<Simulation>,
}

/// Adds simulated participants to the store, calling `finished` after each. The same seed on an empty store
/// gives the same sessions; on a used one it gives further participants, not copies.
pub async fn simulate(
    store: &Store,
    name: &str,
    study: &Arc<Study>,
    participants: u32,
    seed: u64,
    finished: impl Fn(),
) -> Result<SpeechRates, Error> {
    store.put_study(study.source(), &study.outline()).await?;
    let stored = store.sessions().await?.into_iter().chain(store.erased_sessions().await?);
    let earlier = stored.filter(|session| session.kind == SessionKind::Simulated).count() as u64;
    let (mut playing, cores) = (JoinSet::new(), std::thread::available_parallelism().map_or(1, usize::from));
    let (mut numbers, mut rates) = (earlier + 1..=earlier + u64::from(participants), SpeechRates::default());
    while !numbers.is_empty() || !playing.is_empty() {
        if numbers.is_empty() || playing.len() >= cores {
            let party: Result<Party, Error> = playing.join_next().await.expect("some are playing")?;
            party?.save(store, &mut rates, &finished).await?;
            continue;
        }
        // Sessions are created and assigned in turn, so that playing them side by side changes nothing.
        let mut party = Party { people: Vec::new(), group: None };
        while party.group.is_none() && (party.people.is_empty() || study.group_size() > 1) {
            let Some(number) = numbers.next() else { break };
            let mut seeds = ChaCha8Rng::seed_from_u64(seed);
            seeds.set_stream(number);
            party.admit(store, name, study, number, &mut seeds).await?;
            party.gather(store, number, &mut seeds).await?;
        }
        party.give_up(store).await?;
        playing.spawn_blocking(move || party.play().map(|()| party));
    }
    Ok(rates)
}

async fn run_and_assign(store: &Store, simulation: &mut Simulation) -> Result<(), Error> {
    simulation.run()?;
    let session = simulation.journal.session();
    if session.awaits_assignment() {
        let (at, input) = (session.now(), assign(store, &simulation.record, session).await?);
        simulation.journal.apply(at, None, input)?;
    }
    Ok(())
}

impl Party {
    /// Those of a party share a language, or they would not be grouped.
    async fn admit(
        &mut self,
        store: &Store,
        name: &str,
        study: &Arc<Study>,
        number: u64,
        seeds: &mut ChaCha8Rng,
    ) -> Result<(), Error> {
        let id = format!("simulated-{number:05}");
        let (session_seed, mut participant) = (seeds.random(), ScriptedParticipant::new(seeds.random()));
        let shared = self.people.first().map(|first| first.journal.session().edition().language().to_owned());
        let language = shared.or(study.languages().choose(seeds).cloned());
        let arrival =
            Arrival { language, parameters: participant.link_parameters(study), ..Arrival::default() };
        let mut journal = Journal::start(Arc::clone(study), &id, session_seed, arrival)?;
        let new = NewSession {
            id: &id,
            study_name: name,
            study_hash: study.hash(),
            kind: SessionKind::Simulated,
            created_ms: wall_clock_ms(),
            tokens: &[],
            entries: &journal.take_unsaved(),
        };
        let record = store.create_session(new).await?;
        let [face, wizard, hands] = seeds.random();
        let mut simulation =
            Simulation::new(record, journal, vec![Actor::new(participant, [face, hands])], wizard);
        // Otherwise it would run to its end here, where nothing else can run beside it.
        if study.assigns() || study.group_size() > 1 {
            run_and_assign(store, &mut simulation).await?;
        }
        self.people.push(simulation);
        Ok(())
    }

    fn waiting(&mut self) -> impl Iterator<Item = &mut Simulation> {
        self.people
            .iter_mut()
            .filter(|person| person.journal.session().queueing(person.journal.session().now()).is_some())
    }

    /// Forms the group through the store, as a server does, once enough are in the lobby.
    async fn gather(&mut self, store: &Store, number: u64, seeds: &mut ChaCha8Rng) -> Result<(), Error> {
        let (mut waiting, mut found) = (self.waiting().collect::<Vec<_>>(), None);
        let (id, seed) = (format!("simulated-group-{number:05}"), seeds.random());
        for Simulation { record, journal, .. } in waiting.iter().map(|person| &**person) {
            let queueing = journal.session().queueing(journal.session().now());
            let Some(queueing) = queueing.filter(|queueing| queueing.size == waiting.len()) else {
                return Ok(());
            };
            found = queue(store, (record, journal), &queueing, (id.clone(), seed)).await?;
        }
        let Some(Membership { group, .. }) = found else { return Ok(()) };
        let study = Arc::clone(waiting[0].journal.session().study());
        let mut journal = Journal::resume(study, &store.entries(group.number).await?)?;
        let mut actors = Vec::new();
        for (seat, person) in (0..).map(Seat).zip(&mut waiting) {
            let membership = Membership { group: group.clone(), seat, homecoming: None };
            person.journal.follow(person.journal.session().now(), membership)?;
            actors.extend(person.actors.pop().map(|mut actor| {
                actor.sit(Some(seat));
                actor
            }));
            journal.apply(journal.session().now(), None, Input::Connect { seat })?;
        }
        let mut simulation = Simulation::new(group, journal, actors, seeds.random());
        if simulation.journal.session().study().assigns() {
            run_and_assign(store, &mut simulation).await?;
        }
        self.group = Some(simulation);
        Ok(())
    }

    /// Those who are left over wait in vain.
    async fn give_up(&mut self, store: &Store) -> Result<(), Error> {
        for Simulation { record, journal, .. } in self.waiting() {
            store.unqueue(record.number).await?;
            let until = journal.session().queueing(journal.session().now()).map(|queueing| queueing.until);
            journal.apply(until.unwrap_or_default(), None, Input::Lobby { news: LobbyNews::TimedOut })?;
        }
        Ok(())
    }

    fn play(&mut self) -> Result<(), Error> {
        if let Some(group) = &mut self.group {
            group.run()?;
            let members = self.people.iter_mut().filter(|person| person.journal.session().is_with_group());
            let homecomings = group.journal.session().homecomings();
            for ((person, mut actor), (seat, homecoming)) in
                members.zip(group.actors.drain(..)).zip(homecomings)
            {
                actor.sit(None);
                person.actors.push(actor);
                let membership =
                    Membership { group: group.record.clone(), seat, homecoming: Some(homecoming.clone()) };
                person.journal.follow(person.journal.session().now(), membership)?;
            }
        }
        self.people.iter_mut().try_for_each(Simulation::run)
    }

    async fn save(
        mut self,
        store: &Store,
        rates: &mut SpeechRates,
        finished: &impl Fn(),
    ) -> Result<(), Error> {
        for Simulation { record, journal, .. } in self.group.iter_mut().chain(&mut self.people) {
            store.append(record.number, &journal.take_unsaved()).await?;
            for (seat, homecoming) in journal.session().homecomings() {
                store.send_home(record.number, seat, homecoming).await?;
            }
            if journal.session().study().has_live_games() {
                rates.add(&store.entries(record.number).await?);
            }
        }
        self.people.iter().for_each(|_| finished());
        Ok(())
    }
}
