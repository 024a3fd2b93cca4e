use super::*;
use crate::serial::Fault;
use crate::words::Words;

/// The failure of an upload that must leave the board as it is, and no backup.
#[track_caller]
fn refusal(desk: &UploadDesk, payload: Payload) -> UploadFailure {
    let failure = desk.upload(payload).unwrap_err();
    assert_eq!((desk.uno.chip().written.len(), desk.earlier()), (0, None));
    failure
}

#[test]
fn a_mega_leonardo_or_r4_is_not_even_opened() {
    for product in [0x0042, 0x8036, 0x0069, 0x1002, 0x0058] {
        let desk = UploadDesk { board: usb_board(product, "123"), ..UploadDesk::new() };
        assert_eq!(refusal(&desk, Payload::sketch()), UploadFailure::NeedsIde);
        assert_eq!(desk.uno.chip().openings, 0);
    }
}

#[test]
fn a_busy_port_a_silent_board_and_another_chip_are_told_apart() {
    let desk = UploadDesk::new();
    desk.uno.chip().signature = [0x1E, 0x94, 0x06];
    let failure = refusal(&desk, Payload::sketch());
    assert_eq!(failure, UploadFailure::OtherChip { signature: [0x1E, 0x94, 0x06] });
    assert!(Words::english().upload_failure(&failure, "port").contains("ATmega168, 1E 94 06"));

    desk.uno.chip().baud = None;
    assert_eq!(refusal(&desk, Payload::sketch()), UploadFailure::NoBootloader);

    desk.uno.chip().refusal = Some(Fault::Busy);
    assert_eq!(refusal(&desk, Payload::sketch()), UploadFailure::Port(Fault::Busy));
}

#[test]
fn one_changed_byte_from_0x7800_up_stops_the_whole_upload() {
    for desk in [UploadDesk::new(), UploadDesk::with_older_bootloader()] {
        let failure = refusal(&desk, bytes_at(0x7700, &[0; 0x101]));
        assert_eq!(failure, UploadFailure::ReachesBootloader { address: 0x7800 });
        desk.upload(bytes_at(0x7700, &[0; 0x100])).unwrap();
    }
}

#[test]
fn what_the_backup_does_not_hold_counts_as_changed() {
    let failure = refusal(&UploadDesk::with_older_bootloader(), bytes_at(0, &[0xFF; 0x7E00]));
    assert_eq!(failure, UploadFailure::ReachesBootloader { address: 0x7800 });
}

#[test]
fn without_a_backup_nothing_is_written() {
    let desk = UploadDesk::new();
    let homeless = UploadJob { backups: None, ..desk.job(Payload::sketch()) };
    assert_eq!(upload(&desk.uno, &homeless, &mut |_| {}), Err(UploadFailure::NoBackupFolder));

    fs::write(desk.folder(), "a file in the way").unwrap();
    let failure = refusal(&desk, Payload::sketch());
    assert!(
        matches!(failure, UploadFailure::BackupNotSaved { folder, .. } if folder == desk.folder())
    );
}

#[test]
fn a_page_that_was_misread_is_not_saved_and_not_written_over() {
    let desk = UploadDesk::new();
    desk.uno.chip().noise_after_reads = Some(5);
    assert_eq!(refusal(&desk, Payload::sketch()), UploadFailure::UnsteadyReading);
}

#[test]
fn a_bootloader_that_falls_silent_while_it_is_read_leaves_no_half_backup() {
    let desk = UploadDesk::new();
    desk.uno.chip().silent_after_reads = Some(100);
    let stopped = UploadFailure::Interrupted { cause: Interruption::NoAnswer, backup: None };
    assert_eq!(refusal(&desk, Payload::sketch()), stopped);
}

#[test]
fn a_read_back_that_differs_names_the_first_wrong_address_and_the_backup() {
    let desk = UploadDesk::new();
    desk.uno.chip().worn = vec![0x1234, 0x0345];
    let failure = desk.upload(Payload::sketch()).unwrap_err();
    let backup = desk.earlier().unwrap();
    assert_eq!(failure, UploadFailure::ReadBackDiffers { address: 0x0345, backup });
}
