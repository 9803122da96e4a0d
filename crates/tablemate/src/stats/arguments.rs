use std::path::PathBuf;

use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct StatsArguments {
    pub test: Test,
    /// CSV, TSV or a workbook, with a row for each person or item. With --value, a row for each score.
    pub file: PathBuf,
    /// The columns to test, in this order. Without it, all that hold numbers and are not named like an id.
    #[arg(long, value_name = "A,B", value_delimiter = ',', conflicts_with = "value")]
    pub columns: Vec<String>,
    /// The columns that tell groups of people apart.
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub by: Vec<String>,
    /// For a table with several rows for a person: the column with the scores.
    #[arg(long, value_name = "COLUMN", requires = "id")]
    pub value: Option<String>,
    /// The columns that together tell whose row it is.
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub id: Vec<String>,
    /// The columns that tell one person's rows apart, such as their condition.
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "value")]
    pub within: Vec<String>,
    /// Keep only the rows with this value, or with any that is given for the same column.
    #[arg(long = "where", value_name = "COLUMN=VALUE")]
    pub filters: Vec<String>,
    /// For `logit`: the column that is true or 1 for the chosen option.
    #[arg(long, value_name = "COLUMN", requires = "id", required_if_eq("test", "logit"))]
    pub chosen: Option<String>,
    /// For `anova` with groups of unequal size: sums of squares of type 2, as in pingouin, or 3, as in SPSS.
    #[arg(long, value_name = "TYPE", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=3))]
    pub sums: u8,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Test {
    /// Means, SDs, medians and intervals.
    Describe,
    /// The t-test of the first column minus the second.
    Paired,
    /// The t-test between two groups, or between two columns of different people.
    Welch,
    /// The signed-rank test of two columns, or with --by the rank-sum test of two groups.
    Wilcoxon,
    /// Repeated measures over the columns, factorial with --by, or mixed with both.
    Anova,
    /// Cronbach's alpha of the columns.
    Alpha,
    /// Agreement between coders, who have a column each.
    Kappa,
    /// A conditional logit, on a row for each option of each choice.
    Logit,
}
