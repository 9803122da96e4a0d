//! A real server on loopback, in a folder of its own.

use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::{scratch, tablemate};
use crate::shell::output;

pub struct Served {
    pub folder: TempDir,
    port: u16,
    options: String,
    process: Option<Child>,
}

impl Served {
    /// It is not running yet.
    pub fn new(template: &str, options: &str) -> Result<Self> {
        let folder = scratch()?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let served = Self { folder, port, options: options.into(), process: None };
        output(&mut served.command(&format!("new {template} study")))?;
        Ok(served)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = tablemate(arguments);
        command.current_dir(&self.folder);
        command
    }

    pub fn load(&self, arguments: &str) -> Command {
        self.command(&format!("load http://127.0.0.1:{}/s/study --json {arguments}", self.port))
    }

    /// Gives how long it took until `/health` answered.
    pub fn start(&mut self) -> Result<Duration> {
        let mut serve =
            self.command(&format!("serve study --data data --port {} {}", self.port, self.options));
        let began = Instant::now();
        let process = self.process.insert(serve.stderr(Stdio::null()).spawn()?);
        while !is_healthy(self.port) {
            ensure!(process.try_wait()?.is_none(), "`serve` did not start");
            sleep(Duration::from_millis(10));
        }
        Ok(began.elapsed())
    }

    /// Without warning.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = process.kill().and_then(|()| process.wait());
        }
    }

    /// Only on Linux.
    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!(
            "/proc/{}/status",
            self.process.as_ref().context("it is not running")?.id()
        ))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
        Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.kill();
    }
}

fn is_healthy(port: u16) -> bool {
    let ask = || {
        let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", port))?, String::new());
        stream.write_all(b"GET /health HTTP/1.0\r\n\r\n")?;
        stream.read_to_string(&mut answer).map(|_| answer)
    };
    ask().is_ok_and(|answer| answer.contains(" 200 "))
}
