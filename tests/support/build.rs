//! Compiles the rig, the sketches and the test programs in C++, each when it is first needed.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

/// One of the two sketches under `firmware/`.
#[derive(Clone, Copy, Debug)]
pub enum Sketch {
    /// The one that greets, and has the pocket game.
    Full,
    /// The ten-line plain board.
    Minimal,
}

impl Sketch {
    /// The sketch, compiled for an Uno.
    pub fn elf(self) -> PathBuf {
        let name = match self {
            Self::Full => "tictactone",
            Self::Minimal => "minimal",
        };
        let folder = format!("firmware/{name}");
        let script = "tests/rig/build-sketch";
        cached(&format!("{name}.ino.elf"), &[&folder, script], |elf| {
            let mut command = Command::new(source(script));
            command.arg(source(&folder).join(format!("{name}.ino")));
            command.arg(elf.parent().unwrap());
            command
        })
    }
}

/// The simulator.
pub fn rig() -> PathBuf {
    cached("rig", &["tests/rig"], |program| {
        let sources = files_in(&source("tests/rig"));
        let is_cpp = |path: &&PathBuf| path.extension().is_some_and(|ending| ending == "cpp");
        let mut command = Command::new("g++");
        command.args(["-std=c++17", "-O2", "-flto", "-Wall", "-Wextra", "-Werror"]);
        command.args(["-isystem", "/usr/include/simavr"]);
        command.args(sources.iter().filter(is_cpp));
        command.args(["-lsimavr", "-o"]).arg(program);
        command
    })
}

/// `tests/rig/probes/NAME.cpp`, linked with the parts of the sketch that need no Arduino.
pub fn probe(name: &str, compiler: &str, flags: &[&str]) -> PathBuf {
    let main = format!("tests/rig/probes/{name}.cpp");
    cached(name, &[&main, "firmware/tictactone"], |program| {
        let sketch = source("firmware/tictactone");
        let mut command = Command::new(compiler);
        command.args(["-std=gnu++11", "-Wall", "-Wextra", "-Werror"]);
        command.args(flags).arg("-I").arg(&sketch);
        command.arg(source(&main));
        command.args(["game.cpp", "opponent.cpp"].map(|file| sketch.join(file)));
        command.arg("-o").arg(program);
        command
    })
}

/// Runs a tool to its end and returns what it printed.
pub fn output_of(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}. Is it installed?"));
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}:\n{complaints}");
    String::from_utf8(output.stdout).unwrap()
}

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    let entries = fs::read_dir(path).unwrap().map(|e| e.unwrap().path());
    let mut files: Vec<_> = entries.filter(|entry| entry.is_file()).collect();
    files.sort();
    files
}

/// Builds `name` once for each content of `inputs`, however many tests ask at the same time.
fn cached(name: &str, inputs: &[&str], build: impl FnOnce(&Path) -> Command) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    include_str!("build.rs").hash(&mut hasher); // the compilers' flags are inputs too
    for file in inputs.iter().flat_map(|input| files_in(&source(input))) {
        (file.file_name(), fs::read(&file).unwrap()).hash(&mut hasher);
    }
    let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("firmware");
    let folder = builds.join(format!("{name}-{:016x}", hasher.finish()));
    fs::create_dir_all(&folder).unwrap();

    // Beside the folder, because arduino-builder may empty it.
    let lock = File::create(folder.with_added_extension("lock")).unwrap();
    lock.lock().unwrap();
    let (product, finished) = (folder.join(name), folder.join("finished"));
    if !finished.exists() {
        output_of(&mut build(&product));
        File::create(finished).unwrap();
    }
    product
}
