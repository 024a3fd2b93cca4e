pub fn run(_: &crate::app::Flags, _: crate::serial::SystemDesk) -> Result<(), String> {
    Ok(())
}
