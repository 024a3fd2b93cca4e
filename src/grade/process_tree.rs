//! A program together with every process that it starts. Dropping it ends them all.

use std::{
    io,
    process::{Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

pub(super) struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    #[cfg(target_os = "linux")]
    _strays: Option<strays::Adoption>,
}

impl ProcessTree {
    /// Takes the command, since it holds copies of the program's pipes that would keep them open.
    pub fn start(command: Command) -> io::Result<ProcessTree> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(ProcessTree {
            #[cfg(target_os = "linux")]
            _strays: strays::Adoption::begin(),
            child: command.spawn()?,
        })
    }

    /// How the program itself ended, if it has, whatever it left running.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.inner_mut().try_wait()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // The group may be empty already, and the program itself may have moved to another.
        self.child.start_kill().ok();
        if self.child.inner_mut().start_kill().is_ok() {
            self.child.inner_mut().wait().ok();
        }
    }
}

/// A process can leave its group. Linux hands such a one to us when its parent ends.
#[cfg(target_os = "linux")]
mod strays {
    use std::fs;

    use nix::{
        sys::{
            prctl,
            signal::{Signal, kill},
            wait::waitpid,
        },
        unistd::Pid,
    };

    /// Dropping it ends every child of this process.
    pub struct Adoption;

    impl Adoption {
        /// `None` if we have children already, as a shell's `exec` can leave. Those are not ours
        /// to end.
        pub fn begin() -> Option<Adoption> {
            (children().is_empty() && prctl::set_child_subreaper(true).is_ok()).then(|| Adoption)
        }
    }

    impl Drop for Adoption {
        fn drop(&mut self) {
            let end =
                |&child: &Pid| kill(child, Signal::SIGKILL).is_ok() && waitpid(child, None).is_ok();
            // Each that ends hands over its own children.
            while children().into_iter().filter(end).count() > 0 {}
            prctl::set_child_subreaper(false).ok();
        }
    }

    fn children() -> Vec<Pid> {
        let this = Pid::this().to_string();
        let child = |process: fs::DirEntry| {
            let id = process.file_name().to_str()?.parse().ok()?;
            let stat = fs::read(process.path().join("stat")).ok()?;
            // `id (name) state parent ...`, where the name may hold anything.
            let stat = String::from_utf8_lossy(&stat);
            let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
            (parent == this).then_some(Pid::from_raw(id))
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
