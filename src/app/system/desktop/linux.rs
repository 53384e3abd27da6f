//! What winit leaves undone on Linux: choosing a display that works, and the system's theme.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use eframe::EventLoopBuilderHook;
use eframe::egui::{Context, Theme};
use winit::platform::x11::EventLoopBuilderExtX11 as _;
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const COLOUR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
/// Of the other values, one asks for light, and the other is what a light desktop says by default.
const PREFERS_DARK: u32 = 1;

/// Also where `WAYLAND_DISPLAY` is left over from a compositor that has gone.
pub fn uses_x11() -> bool {
    let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    let is_live = |name| UnixStream::connect(folder.join(name)).is_ok();
    let has_wayland = env::var_os("WAYLAND_SOCKET").is_some()
        || env::var_os("WAYLAND_DISPLAY").is_some_and(is_live);
    !has_wayland && env::var_os("DISPLAY").is_some()
}

pub fn choose_x11() -> EventLoopBuilderHook {
    Box::new(|builder| _ = builder.with_x11())
}

/// Keeps the theme that egui falls back on in step with the desktop's. With no portal it stays dark.
pub fn follow_theme(ctx: &Context) {
    let ctx = ctx.clone();
    std::thread::spawn(move || {
        watch_colour_scheme(|scheme| {
            let is_dark = scheme.downcast_ref() == Ok(PREFERS_DARK);
            ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
            ctx.request_repaint();
        })
    });
}

fn watch_colour_scheme(take: impl Fn(&Value)) -> zbus::Result<()> {
    let settings = Proxy::new_owned(
        Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes = settings.receive_signal_with_args(
        "SettingChanged",
        &[(0, COLOUR_SCHEME.0), (1, COLOUR_SCHEME.1)],
    )?;
    let first: OwnedValue = settings.call("Read", &COLOUR_SCHEME)?;
    take(&first);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        take(&scheme);
    }
    Ok(())
}
