//! Follows the desktop's light or dark setting on Linux, where the window system does not report it.

use egui::{Context, Theme};
use zbus::{
    blocking::{Connection, Proxy},
    zvariant::{OwnedValue, Value},
};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

pub fn watch(ctx: &Context) {
    let ctx = ctx.clone();
    std::thread::spawn(move || {
        follow_portal(&ctx).inspect_err(|error| log::debug!("no desktop theme: {error}"))
    });
}

fn follow_portal(ctx: &Context) -> zbus::Result<()> {
    let bus = Connection::session()?;
    let settings = Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        settings.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    let scheme: OwnedValue = settings.call("Read", &SETTING)?;
    apply(ctx, &scheme);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(ctx, &scheme);
    }
    Ok(())
}

fn apply(ctx: &Context, scheme: &Value<'_>) {
    // `Read` wraps the number in one more variant than the signal does.
    if let Value::Value(inner) = scheme {
        return apply(ctx, inner);
    }
    let theme = if *scheme == Value::U32(PREFERS_DARK) { Theme::Dark } else { Theme::Light };
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}
