//! A sheet for an ethics board, made from what a study's files say.

use std::collections::BTreeSet;

use itertools::Itertools;
use tablemate_agent::Driver;

use crate::files::StepContent;
use crate::{Control, Device, Edition, Links, Study};

const PREFACE: &str = "This sheet follows from the study's settings. It cannot know what your pages say, who runs the \
    server, or for how long you keep the data, so add those yourself.";
const ALWAYS: &str = "Every answer, move and button press, with its time; when the page was out of sight; and whether \
    sound and pictures were delivered. No IP address and no name of the browser is kept. The browser stores a random \
    token, by which the participant resumes.";

fn of_device(device: Device) -> Option<&'static str> {
    Some(match device {
        Device::Sound => return None,
        Device::Microphone => {
            "**Speech.** The microphone's sound goes to the study's server, which keeps the words and not the sound."
        }
        Device::Camera => {
            "**Facial expression.** The camera's picture is analysed in the browser and never sent. The server keeps scores for expressions, the head's place and angle, and nods."
        }
        Device::MicrophoneRecording => "**A recording of the microphone,** which can identify the person.",
        Device::CameraRecording => "**A recording of the camera,** which can identify the person.",
        Device::TabRecording => "**A recording of the study's browser tab.**",
        Device::MicrophoneCall => {
            "**A voice call** with the other players. It goes from browser to browser, which shows them each other's IP address, and is not kept."
        }
        Device::CameraCall => {
            "**A video call** with the other players. It goes from browser to browser, which shows them each other's IP address, and is not kept."
        }
    })
}

impl Study {
    /// As Markdown.
    pub fn ethics_sheet(&self) -> String {
        let own = &*self.original;
        let sections = [
            ("What is captured", own.captured()),
            ("Where it is kept", own.kept()),
            ("What is concealed", own.concealed(self.has_wizard())),
            ("Consent and leaving", own.leaving()),
        ];
        let sections =
            sections.map(|(heading, points)| format!("## {heading}\n\n- {}\n", points.join("\n- ")));
        let version = &self.hash[..12];
        format!(
            "# Ethics sheet: {}\n\nStudy version `{version}`. {PREFACE}\n\n{}",
            plain(&own.title),
            sections.join("\n")
        )
    }
}

/// A researcher's words, on one line and with no markup.
fn plain(text: &str) -> String {
    let escaped = |it: char| if "\\`*_[]<>#|".contains(it) { format!("\\{it}") } else { it.into() };
    text.split_whitespace().join(" ").chars().map(escaped).collect()
}

impl Edition {
    fn contents(&self) -> impl Iterator<Item = &StepContent> {
        self.plan.iter().map(|planned| &planned.step.content)
    }

    fn devices(&self) -> BTreeSet<Device> {
        self.plan
            .iter()
            .flat_map(|planned| &planned.step.senses)
            .flat_map(|(devices, _)| devices)
            .copied()
            .collect()
    }

    fn captured(&self) -> Vec<String> {
        let mut points = vec![ALWAYS.to_owned()];
        for sheet in &self.questionnaires {
            let free = sheet.items.iter().filter(|item| matches!(item.control, Control::Text { .. }));
            let free = free.map(|item| format!("“{}”", plain(&item.wording))).join(", ");
            let more = if free.is_empty() {
                free
            } else {
                format!(" Free text, which can identify the person: {free}")
            };
            let names = sheet
                .items
                .iter()
                .map(|item| plain(item.scale.as_ref().unwrap_or(&item.id)))
                .unique()
                .join(", ");
            points.push(format!("**Questionnaire** {}: {names}.{more}", plain(&sheet.file)));
        }
        for (device, words) in
            self.devices().into_iter().filter_map(|device| Some((device, of_device(device)?)))
        {
            let requires = |content: &StepContent| matches!(content, StepContent::Devices(check) if check.asked.get(&device) == Some(&true));
            let choice = if self.contents().any(requires) {
                "It is required."
            } else {
                "It is optional, and can be turned off at any time."
            };
            points.push(format!("{words} {choice}"));
        }
        let link = self.link.iter().map(|parameter| plain(&parameter.id)).join(", ");
        let optional = [
            (
                self.staged().iter().any(|(_, settings)| settings.senses.chat),
                "**Typed messages,** which can identify the person.".into(),
            ),
            (
                self.contents().any(|it| it.outside_game().is_some()),
                "**Play in an outside game,** with its chat, as that game reports it.".into(),
            ),
            (!link.is_empty(), format!("**From the link or the experimenter:** {link}.")),
            (
                self.recruitment.display.is_some(),
                "**The screen's size and frame rate,** before consent, to tell whether the study can run."
                    .into(),
            ),
        ];
        points
            .extend(optional.into_iter().filter_map(|(holds, point): (bool, String)| holds.then_some(point)));
        points.extend(self.identifier().map(|what| {
            format!("**{what},** from the moment the link is opened, so that nobody takes part twice.")
        }));
        points
    }

    fn identifier(&self) -> Option<&'static str> {
        Some(match self.recruitment.links {
            Links::Open => self.recruitment.id_parameter.as_ref().map(|_| "The id in the link")?,
            Links::Prolific => "The Prolific id and submission id",
            Links::Sona => "The SONA survey code",
            Links::Mturk => "The MTurk worker id and assignment id",
            Links::SingleUse => "The key of the personal link",
            Links::Kiosk => "The id that the experimenter types",
        })
    }

    fn kept(&self) -> Vec<String> {
        let devices = self.devices();
        let points = [
            (
                true,
                "All data is in the server's data folder or database, under a random code for each participant. Tablemate does not encrypt it. The console needs a password.",
            ),
            (
                true,
                "Speech is synthesized and recognized on that server. No data goes to a cloud service, and pages load nothing from another host.",
            ),
            (
                self.identifier().is_some(),
                "External ids are kept apart from the log, and are exported only on request and in the bonus file.",
            ),
            (
                devices.iter().any(|device| device.is_recording()),
                "Recordings are files in the data folder, and are part of every export and backup.",
            ),
            (
                self.settings.values().any(|settings| !settings.survival.ice_servers.is_empty()),
                "For a call, browsers contact the STUN or TURN servers that the study names, which learn their IP addresses.",
            ),
        ];
        points.into_iter().filter(|(holds, _)| *holds).map(|(_, point)| point.into()).collect()
    }

    fn concealed(&self, has_wizard: bool) -> Vec<String> {
        let agents = || self.staged().into_iter().map(|(_, settings)| &settings.agent);
        let conditions = self
            .design
            .conditions()
            .iter()
            .filter_map(|it| self.design.name(it))
            .map(|it| plain(&it))
            .join(", ");
        let scenarios =
            agents().flat_map(|agent| &agent.scenarios).filter_map(|(_, it)| Some(plain(&it.as_ref()?.name)));
        let scenarios = scenarios.unique().join(", ");
        let live = self
            .staged()
            .into_iter()
            .filter(|(step, _)| matches!(step.content, StepContent::Survival { .. }));
        let help = live.map(|(_, settings)| settings.survival.rules).flat_map(|rules| {
            let floor = (rules.health_floor > 0.0, "health cannot fall to nothing");
            [
                floor,
                (rules.advanced_start, "players begin with supplies"),
                (rules.lit_camp, "the camp's fire never goes out"),
            ]
        });
        let help = help.filter_map(|(holds, words)| holds.then_some(words)).unique().join("; ");
        let checks = self
            .questionnaires
            .iter()
            .flat_map(|sheet| &sheet.items)
            .filter(|item| item.correct.is_some())
            .count();
        let points = [
            (!conditions.is_empty(), format!("The conditions, and which a participant is in: {conditions}.")),
            (has_wizard, "**A person (the wizard) can answer for the agent.** They see the participant's screen, read what is typed and hear the microphone, and the participant is not told. The debriefing must say so.".into()),
            (agents().any(|agent| matches!(agent.play.by, Driver::Wizard | Driver::Confederate)), "**A person plays the agent's character.**".into()),
            (!scenarios.is_empty(), format!("**The agent may play better or worse than it can,** by the scenarios {scenarios}.")),
            (agents().any(|agent| agent.personality.is_some()), "The agent's warmth and competence are set by the study.".into()),
            (self.contents().any(|it| it.choice().is_some_and(|choice| !choice.pays.is_empty())), "What a choice pays is fixed beforehand by the study's rules.".into()),
            (!help.is_empty(), format!("**The game is made easier, and does not say so:** {help}.")),
            (checks > 0, format!("Items that are attention checks: {checks}.")),
            (true, "The researcher can watch any session's screen, live or afterwards, and the participant is not told when.".into()),
        ];
        points.into_iter().filter_map(|(holds, point)| holds.then_some(point)).collect()
    }

    fn leaving(&self) -> Vec<String> {
        let consent = self.contents().position(|it| matches!(it, StepContent::Consent { .. }));
        let debriefing = Some(&self.debriefing.file).filter(|file| !file.is_empty());
        let mut points = vec![
            match consent {
                Some(0) => "Consent is asked for in the first step, and can be declined. A hash of the form is kept.".into(),
                Some(place) => format!("**Consent is not asked for until step {}.**", place + 1),
                None => "**No step asks for consent.**".into(),
            },
            "A participant can withdraw at any time. What they gave until then is kept, and marked as withdrawn.".into(),
            debriefing.map_or("**There is no debriefing.**".into(), |file| {
                format!("Every way out leads to the debriefing, {}. Someone who closes the tab does not see it.", plain(file))
            }),
            "The researcher can erase a participant, with their transcripts, recordings and external id. Earlier exports and backups must be deleted by hand.".into(),
        ];
        points.extend(self.recruitment.attention_failures_allowed.map(|allowed| {
            format!("The study ends early for someone who fails more attention checks than {allowed}.")
        }));
        points
    }
}
