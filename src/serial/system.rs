//! The link's view of the world: ports that can be listed and opened. Tests supply their own.

use std::{
    io::{self, ErrorKind},
    time::{Duration, Instant},
};

use serialport::{ClearBuffer, SerialPort};

use super::{Fault, PortInfo};
use crate::text::printable;

pub(crate) const DEFAULT_BAUD: u32 = 9600;

/// Reads do not wait, but Windows documents no zero time-out for the mode that serialport uses.
const READ_WAIT: Duration = Duration::from_millis(if cfg!(windows) { 1 } else { 0 });
const WRITE_WAIT: Duration = Duration::from_millis(500);

pub(crate) trait Ports: Send {
    fn list(&mut self) -> Vec<PortInfo>;
    fn open(&mut self, path: &str) -> Result<Box<dyn Port>, Fault>;
}

pub(crate) trait Port: Send {
    /// Takes what has arrived, which may be nothing.
    fn read(&mut self, buffer: &mut [u8], now: Instant) -> Result<usize, Fault>;
    /// One byte, because a longer write can block past any time-out.
    fn write(&mut self, byte: u8, now: Instant) -> Result<(), Fault>;
}

/// The operating system's ports.
#[derive(Clone)]
pub(crate) struct SystemPorts {
    pub baud: u32,
}

impl Ports for SystemPorts {
    fn list(&mut self) -> Vec<PortInfo> {
        super::ports()
    }

    fn open(&mut self, path: &str) -> Result<Box<dyn Port>, Fault> {
        // A Leonardo sends nothing without DTR, and Windows leaves it off unless asked.
        let opened = serialport::new(path, self.baud).dtr_on_open(true).open();
        // A greeting from before the reset may still be in the buffer.
        let cleared = opened.and_then(|port| port.clear(ClearBuffer::Input).map(|()| port));
        Ok(Box::new(SystemPort(cleared.map_err(|error| open_fault(path, &error))?)))
    }
}

struct SystemPort(Box<dyn SerialPort>);

impl SystemPort {
    /// Runs a read or a write. `None` means that the port was not ready in time.
    fn attempt(
        &mut self,
        wait: Duration,
        mut transfer: impl FnMut(&mut dyn SerialPort) -> io::Result<usize>,
    ) -> Result<Option<usize>, Fault> {
        self.0.set_timeout(wait).map_err(|_| Fault::Unplugged)?;
        loop {
            return match transfer(self.0.as_mut()) {
                Ok(count) => Ok(Some(count)),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error)
                    if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) =>
                {
                    Ok(None)
                }
                // Each system has its own words for a cable that was pulled.
                Err(_) => Err(Fault::Unplugged),
            };
        }
    }
}

impl Port for SystemPort {
    fn read(&mut self, buffer: &mut [u8], _: Instant) -> Result<usize, Fault> {
        match self.attempt(READ_WAIT, |port| port.read(buffer))? {
            Some(0) => Err(Fault::Unplugged),
            count => Ok(count.unwrap_or(0)),
        }
    }

    fn write(&mut self, byte: u8, _: Instant) -> Result<(), Fault> {
        // Windows reports a write that timed out as zero bytes written.
        if self.attempt(WRITE_WAIT, |port| port.write(&[byte]))? == Some(1) {
            return Ok(());
        }
        // Closing would otherwise wait up to 30 s for the bytes to drain.
        self.0.clear(ClearBuffer::Output).ok();
        Err(Fault::Stuck)
    }
}

/// Why the port at `path` did not open.
pub(crate) fn open_fault(path: &str, error: &serialport::Error) -> Fault {
    use serialport::ErrorKind::{Io, NoDevice};
    let is_listed = || super::ports().iter().any(|port| port.is_at(path));
    match error.kind() {
        // Windows reports a busy port and a missing one alike.
        NoDevice if cfg!(windows) && !is_listed() => Fault::Missing,
        NoDevice => Fault::Busy,
        Io(ErrorKind::NotFound) => Fault::Missing,
        _ if cfg!(unix)
            && std::fs::metadata(path).is_ok_and(|file| file.is_file() || file.is_dir()) =>
        {
            Fault::NotAPort
        }
        Io(ErrorKind::PermissionDenied) => Fault::Denied { group: owning_group(path) },
        #[cfg(unix)]
        _ if error.description == nix::errno::Errno::ENOTTY.desc() => Fault::NotAPort,
        _ => Fault::Other(printable(&error.description)),
    }
}

/// The group whose members may use the port. Joining root's is never the cure.
#[cfg(unix)]
fn owning_group(path: &str) -> Option<String> {
    use std::os::unix::fs::MetadataExt;
    let id = std::fs::metadata(path).ok().map(|file| file.gid()).filter(|&id| id != 0)?;
    Some(printable(&nix::unistd::Group::from_gid(id.into()).ok()??.name))
}

#[cfg(not(unix))]
fn owning_group(_: &str) -> Option<String> {
    None
}
