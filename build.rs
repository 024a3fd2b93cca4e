//! Has Cargo notice changes in the folders that are built into the program, and gives a packaged
//! Windows program its icon.

fn main() {
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed=firmware/tictactone");
    #[cfg(feature = "windows-icon")]
    embed_icon();
}

#[cfg(feature = "windows-icon")]
fn embed_icon() {
    const ICON: &str = "assets/tictactone.ico";
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    println!("cargo::rerun-if-changed={ICON}");
    let embedded = winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Tictactone")
        .set("FileDescription", "Tictactone")
        .compile_for("tictactone");
    if let Err(cause) = embedded {
        println!("cargo::error=cannot embed the icon, which takes rc or windres: {cause}");
    }
}
