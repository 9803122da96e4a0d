use crate::export_groups::mixed_fortunes;
use crate::group_logs::{add_pair, study, with_agent};
use crate::logs::{Data, Log};
use crate::report::{assert_shows, page, words};

#[tokio::test]
async fn a_real_time_game_gets_rates_and_requests_and_no_winner() {
    let data = Data::new().await;
    data.add(&study(), with_agent()).await;
    let html = page(&data).await;
    assert_shows(
        &html,
        &[
            "Played to the end 1 100%",
            "Minutes played 1.0 (–) Minutes held 0.2 (–)",
            "Falls of participants 1.0 (–) Mean health of participants 99.5 (–)",
            "Lowest health of the agent 100.0 (–)",
            // The greeting during the pause is not counted.
            "by source 3.00 Remarks on a situation 2.00 Replies 1.00",
            "by topic 3.00 night 2.00 request 1.00",
            "Seconds of speech 4.00 Lines in words that it had said before 1.00 Remarks made after their moment 1.00",
            "To a topic 0 To the same situation –",
            "held back 1.00 Priority above the threshold 1.00",
            "Percent of its play follow 66.7 gather 32.5",
            "A participant 1.00 fell 1.00 The agent 1.00 gave 1.00",
            "taken on 3 Done 1 33% Failed 1 33% Replaced by another 0 0% Open at the end 1 33%",
            "played by its program in 1 round. The agent spoke 3.0 lines a minute.",
        ],
    );
    assert!(!words(&html).contains(" won"));
}

#[tokio::test]
async fn pairs_are_described_by_person_and_tested_by_their_means() {
    let data = Data::new().await;
    let pairs = [("a", [5, 7]), ("a", [4, 6]), ("a", [7, 7]), ("b", [1, 3]), ("b", [2, 4]), ("b", [3, 5])];
    for (condition, scores) in pairs {
        add_pair(&data, condition, scores, scores[0] != 1).await;
    }
    data.add(&study(), Log::queueing(4).at(601_000).end("no_partner")).await;
    let html = page(&data).await;
    assert_shows(
        &html,
        &[
            "13 real participants, 6 groups",
            "are analysed: 12 of 13",
            "13 came to the lobby and waited a median of 0.1 minutes. 12 of them formed 6 groups",
            "Found no partner 1 8%",
            "fun 6.00 (1.26) n = 6 3.00 (1.41) n = 6",
            // The means are 6, 5, 7 and 2, 3, 4, so t = 3 / √(2/3) with 4 degrees of freedom.
            "a − b 6 3.00 [0.73, 5.27] 3.67 4 .021",
            "one group",
            "Rounds played 3 3",
            "Lines 0.50 0.50 Spoken 0.50 0.50",
            "Everyone was connected 3 100% 2 67%",
            "into 6 groups of 2",
            "use each group's mean as one observation",
            "reported 5 of 6 calls as connected",
        ],
    );
    assert!(!words(&html).contains("The agent's speech"));
}

#[tokio::test]
async fn a_group_that_lost_someone_is_analysed_under_a_warning() {
    let html = page(&mixed_fortunes().await).await;
    assert_shows(
        &html,
        &[
            "are analysed: 1 of 3",
            "In 0 of these, everyone completed the study, and in 1 only some did.",
            "Someone left early in 1 group",
            "Someone left, and others played on 1 100% The agent stood in 1 100%",
            // One line in the 30 s of one person and the 10 s of the other.
            "Lines 1.50 Spoken 1.50",
        ],
    );
}
