//! Coverage-guided fuzzing on the stable compiler. It needs a C++ compiler, for libFuzzer.

use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{cargo, command, host, root, run, target};

const FLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Copt-level=1 -Coverflow-checks";

/// Runs each target for so long. What it finds is written to `fuzz/cases/`, where it fails the tests until it is fixed.
pub fn each_target(seconds: &str, only: &[&str]) -> Result<()> {
    let (host, seconds, mut failed) = (host()?, seconds.parse::<u32>()?.max(1), Vec::new());
    run(cargo("build --locked --package tablemate-fuzz --features libfuzzer-sys --target")
        .arg(&host)
        .env("RUSTFLAGS", FLAGS))?;
    for cases in fs::read_dir(root().join("fuzz/cases"))? {
        let (name, cases) = cases.map(|it| (it.file_name().to_string_lossy().into_owned(), it.path()))?;
        if !only.is_empty() && !only.contains(&&*name) {
            continue;
        }
        let corpus = target().join("fuzz-corpus").join(&name);
        fs::create_dir_all(&corpus)?;
        let options =
            format!("-max_total_time={seconds} -timeout=10 -max_len=4096 -verbosity=0 -print_final_stats=1");
        let mut fuzzer = command(target().join(&host).join("debug/tablemate-fuzz"), &options);
        fuzzer
            .arg(format!("-artifact_prefix={}/", cases.display()))
            .arg(corpus)
            .arg(cases)
            .env("TABLEMATE_FUZZ", &name);
        failed.extend(run(&mut fuzzer).is_err().then_some(name));
    }
    ensure!(failed.is_empty(), "faults were found in {}", failed.join(", "));
    Ok(())
}
