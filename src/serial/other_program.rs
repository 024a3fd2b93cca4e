//! Finds another program that has a port open. Only Linux tells, and only of one's own programs.

use std::{fs, path::Path};

use crate::text::printable;

/// The name of a program other than this one that has the device at `path` open.
pub(super) fn holding(path: &Path) -> Option<String> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let device = path.canonicalize().ok()?;
    let holds_it = |id: &u32| {
        let files = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten();
        files.filter_map(|file| fs::read_link(file.path()).ok()).any(|file| file == device)
    };
    let id = fs::read_dir("/proc")
        .ok()?
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
        .filter(|&id| id != std::process::id())
        .find(holds_it)?;
    let name = fs::read(format!("/proc/{id}/comm")).ok()?;
    Some(printable(String::from_utf8_lossy(&name).trim()))
}
