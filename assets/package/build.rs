//! Gives the Windows programs their icon and version information.

fn main() -> std::io::Result<()> {
    const ICON: &str = "assets/package/icon.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Sacheon")
            .set("FileDescription", "Sacheon")
            .set("LegalCopyright", "Copyright 2026 The Sacheon contributors")
            .compile()?;
    }
    Ok(())
}
