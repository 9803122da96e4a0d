use tablemate_agent::choose_move;
use tablemate_bml::SpeechTiming;
use tablemate_study::{Job, JobResult};

/// Does a job on this thread. A line gets estimated times and no audio.
pub fn run_without_voice(job: &Job) -> JobResult {
    match job {
        Job::Annotate { table, notation, .. } => {
            JobResult::Annotation(table.annotate(notation).expect("a session asks only about legal moves"))
        }
        Job::ChooseMove { table, level, plot, seed } => JobResult::Move(
            choose_move(table, *level, plot.as_ref(), *seed)
                .expect("a session asks for a move only while there is one"),
        ),
        Job::Speak { text, .. } => JobResult::Speech(SpeechTiming::estimate(text)),
    }
}
