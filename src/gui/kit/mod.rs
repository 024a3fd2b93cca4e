//! What the window is made of. Nothing here knows the app.

#[cfg(target_os = "linux")]
pub mod desktop_theme;
pub mod icon;
pub mod paint;
pub mod theme;
pub mod widgets;
