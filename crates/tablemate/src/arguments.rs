use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use tablemate_games::Level;
use tablemate_speech::{Listener, Whisper};

use crate::location::Location;

pub const USUAL_PORT: u16 = 8400;

/// Experiments in which people play games with a talking, embodied agent.
#[derive(Parser)]
#[command(name = "tablemate", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print the result as one JSON object.
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve every bundled study and open a gallery.
    Demo {
        #[arg(long, default_value_t = USUAL_PORT)]
        port: u16,
        /// Do not open a browser.
        #[arg(long)]
        no_open: bool,
        /// Where to keep the demo's sessions, if not in the cache folder.
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
    },
    /// Copy a bundled study into a new folder.
    New {
        #[arg(value_parser = crate::templates::names())]
        template: String,
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// List every fault of a study folder, or of one comment library, questionnaire, Lua game, character, ABL program or PDN file.
    Check {
        path: PathBuf,
        /// A rig profile beside the .glb file, in place of the built-in ones.
        #[arg(long, value_name = "FILE.toml")]
        rig: Option<PathBuf>,
        #[command(flatten)]
        settings: Settings,
    },
    /// Write a study's pages and lines to a translation sheet, keeping what is translated already.
    Translate {
        study: PathBuf,
        /// A code such as ko or pt-BR.
        #[arg(long)]
        lang: String,
        /// Its name in the study folder, ending in .xlsx or .csv.
        #[arg(long, value_name = "FILE")]
        sheet: Option<String>,
    },
    /// Download what a study needs and synthesize its lines.
    Assets {
        study: PathBuf,
        #[command(flatten)]
        settings: Settings,
    },
    /// Run studies for participants.
    Serve(crate::serving::ServeArguments),
    /// Make single-use links for a study, and list all that it has.
    Links {
        /// A study folder with links = "single_use" under [recruitment].
        study: PathBuf,
        /// How many to make. With 0, it only lists them.
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
        count: u32,
        /// The server's address as participants reach it, such as https://lab.example.org.
        #[arg(long, value_name = "URL")]
        address: String,
        #[command(flatten)]
        location: Location,
        #[arg(long, value_name = "FILE.csv")]
        out: PathBuf,
    },
    /// Say what a study captures, keeps and conceals, for an ethics board.
    Ethics {
        study: PathBuf,
        #[arg(long, value_name = "FILE.md")]
        out: Option<PathBuf>,
        #[command(flatten)]
        settings: Settings,
    },
    /// Write what each participant has earned, by their external id.
    Bonus {
        #[command(flatten)]
        location: Location,
        /// If the data has several.
        #[arg(long, value_name = "NAME")]
        study: Option<String>,
        /// Money for each unit that a choice pays.
        #[arg(long, value_name = "AMOUNT", default_value_t = 0.0, required_unless_present = "per_win")]
        per_unit: f64,
        /// Money for each table game won against the agent.
        #[arg(long, value_name = "AMOUNT", default_value_t = 0.0)]
        per_win: f64,
        #[arg(long, value_name = "FILE.csv")]
        out: PathBuf,
    },
    /// Remove a participant for good, with their transcripts, recordings and external id.
    Erase {
        /// Their code in the export, or their external id.
        id: String,
        #[command(flatten)]
        location: Location,
        /// Without this, it only says what would be erased.
        #[arg(long)]
        yes: bool,
    },
    /// Copy the data into a new data folder, also while it is being served.
    Backup {
        #[command(flatten)]
        location: Location,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Try a running server with simulated participants.
    Load(crate::load::LoadArguments),
    /// Print the script with which a shell completes these commands.
    Completions { shell: clap_complete::Shell },
    /// Pass an outside game's feed on to a server elsewhere, for a game that may only talk to its own machine.
    Relay {
        /// The server's address, or a study's link.
        url: String,
        /// The port that the game posts to.
        #[arg(long, default_value_t = USUAL_PORT)]
        port: u16,
    },
    /// Make a new password for the console, and a new key for other programs.
    Password {
        #[command(flatten)]
        location: Location,
    },
    /// Play whole sessions with simulated participants.
    Simulate {
        study: PathBuf,
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
        participants: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[command(flatten)]
        location: Location,
        #[command(flatten)]
        settings: Settings,
    },
    /// Write the data as tidy CSV tables with a codebook.
    Export {
        #[command(flatten)]
        location: Location,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Also write identities.csv, which says who is behind each session.
        #[arg(long)]
        external_ids: bool,
    },
    /// Write a report as one HTML file.
    Report {
        #[command(flatten)]
        location: Location,
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Annotate sessions in ELAN.
    #[command(subcommand)]
    Elan(crate::annotating::ElanCommand),
    /// Learn from recorded play, and from annotations of it.
    #[command(subcommand)]
    Predict(crate::learning::PredictCommand),
    /// Draft the agent's speech from what players said, and have coders rate it.
    #[command(subcommand)]
    Author(crate::learning::AuthorCommand),
    /// Compute a test on any table.
    Stats(crate::stats::StatsArguments),
    /// Estimate how many participants a study needs to find an effect, by simulating its design.
    Power(crate::power::PowerArguments),
    /// Run every session again from its inputs.
    Replay(crate::replaying::ReplayArguments),
    /// Test a game's rules and levels.
    #[command(subcommand)]
    Game(GameCommand),
    /// Schedule a BML block, and print the time of each sync point.
    Bml {
        file: PathBuf,
        /// Times the speech with this voice, in place of an estimate.
        #[arg(long)]
        voice: Option<String>,
        #[arg(long, default_value = "en")]
        lang: String,
    },
    /// Synthesize a line to a WAV file.
    Say {
        text: String,
        #[arg(long, default_value = "en")]
        lang: String,
        #[arg(long, value_name = "FILE.wav")]
        out: PathBuf,
        #[arg(long)]
        voice: Option<String>,
    },
    /// Transcribe the speech in an audio file.
    Hear {
        file: PathBuf,
        #[arg(long, default_value = "en")]
        lang: String,
        /// Whisper's size: base or small. If not given, base for English and small for other languages.
        #[arg(long)]
        model: Option<Whisper>,
        /// The silence that ends an utterance, in milliseconds.
        #[arg(long, value_name = "MS", default_value_t = Listener::USUAL_PAUSE.0, value_parser = clap::value_parser!(u64).range(100..=10_000))]
        pause: u64,
    },
    /// List the voices of a language.
    Voices {
        #[arg(long, default_value = "en")]
        lang: String,
    },
}

#[derive(Args)]
pub struct Settings {
    /// Override a setting in every condition, such as game.level=medium.
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

#[derive(Subcommand)]
pub enum GameCommand {
    /// Play two levels against each other. Seats alternate.
    Match {
        /// A built-in game, or a Lua file.
        game: String,
        #[arg(long, value_name = "LEVEL", value_parser = level())]
        player: Level,
        #[arg(long, value_name = "LEVEL", value_parser = level())]
        opponent: Level,
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Count the move sequences of a given length.
    Perft {
        game: PerftGame,
        #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
        depth: u32,
        /// The position to start from, such as B:W18,K10:B12,K22.
        #[arg(long)]
        fen: Option<String>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PerftGame {
    Checkers,
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::NAMED.map(|(name, _)| name)).try_map(|name| {
        Level::NAMED
            .into_iter()
            .find_map(|(known, level)| (known == name).then_some(level))
            .ok_or("no such level")
    })
}
