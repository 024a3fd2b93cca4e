//! A new Windows computer, as Wine has it, with the zip extracted on it.

use std::{
    env, fs,
    os::unix::fs::symlink,
    path::PathBuf,
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{
    package::{self, command_at},
    program::{Finished, Home, Running},
    screen::Screen,
    support::build::{output_of, source},
};

pub struct Wine {
    home: Home,
    pub screen: Screen,
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    pub fn start() -> Wine {
        // A simulated board keeps real time, which it cannot while another Wine is starting.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let wine = Wine { home: Home::new(), screen: Screen::start(), _turn: turn };

        // Wine's services would keep open the pipes of whichever program started them.
        fs::create_dir(wine.home.path("prefix")).unwrap();
        assert!(wine.quietly("wineserver", &["--persistent=120"]), "wineserver did not start");
        assert!(wine.quietly("wine", &["wineboot", "--init"]), "Wine did not start");
        // Wine offers the computer's own serial ports, which are not for a test to open.
        for device in fs::read_dir(wine.home.path("prefix/dosdevices")).unwrap().flatten() {
            if device.file_name().to_string_lossy().starts_with("com") {
                fs::remove_file(device.path()).unwrap();
            }
        }

        output_of(Command::new("unzip").arg(package::find(".zip")).arg("-d").arg(wine.file("")));
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
        compiler.arg(source("tests/packages/random_bytes.c")).args(["-shared", "-ladvapi32", "-o"]);
        output_of(compiler.arg(wine.file("bcryptprimitives.dll")));
        wine
    }

    /// A file of the zip.
    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path("prefix/drive_c/Spiele für uns").join(name)
    }

    /// `%APPDATA%\tictactone`.
    pub fn data(&self) -> PathBuf {
        self.home.path("prefix/drive_c/users/pupil/AppData/Roaming/tictactone")
    }

    pub fn plug_into_com9(&self, terminal: &str) {
        symlink(terminal, self.home.path("prefix/dosdevices/com9")).unwrap();
    }

    /// A program, to be started in the zip's folder.
    pub fn command(&self, line: &[&str]) -> Command {
        let mut command = self.tool("wine");
        command.args(line).current_dir(self.file(""));
        command
    }

    /// Runs a line in Command Prompt.
    pub fn shell(&self, line: &str, input: &str) -> Finished {
        let mut running = Running::start(&mut self.command(&["cmd", "/c", line]));
        running.type_in(input);
        running.finish()
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = command_at(&self.home, name);
        command
            .env_remove("TICTACTONE_DATA_DIR")
            .envs([("HOME", self.home.path("")), ("WINEPREFIX", self.home.path("prefix"))])
            .envs([("USER", "pupil"), ("LC_ALL", "C.UTF-8"), ("DISPLAY", &self.screen.display)])
            .env("WINEDEBUG", env::var_os("WINEDEBUG").unwrap_or("-all".into()))
            // No offers to download .NET or a browser, and no entries in the Linux menu.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=;winemenubuilder.exe=d");
        command
    }

    fn quietly(&self, tool: &str, arguments: &[&str]) -> bool {
        let mut command = self.tool("timeout");
        command.args(["300", tool]).args(arguments);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().is_ok_and(|status| status.success())
    }
}

impl Drop for Wine {
    /// Each prefix has a server of its own, so this ends only what the test started.
    fn drop(&mut self) {
        self.quietly("wineserver", &["--kill"]);
        self.quietly("wineserver", &["--wait"]);
    }
}
