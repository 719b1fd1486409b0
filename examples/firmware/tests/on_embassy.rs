//! Runs the firmware on embassy's own executor, with a bus that follows a script.

use std::sync::mpsc;
use std::time::Duration;

use embassy_executor::Executor;
use embassy_sync::blocking_mutex::raw::NoopRawMutex;
use embassy_sync::channel::{Channel, DynamicSender};
use embassy_time::Timer;
use embedded_hal_async::i2c::{ErrorKind, ErrorType, I2c, Operation};
use multistate_firmware_example::{Station, ThermometerEvent, run};

/// What becomes of one transfer.
#[derive(Clone, Copy)]
enum Fate {
    Works,
    Fails,
    Hangs,
    /// It works, but a button is pressed in the middle.
    MeetsButton,
}

struct Bus<'a> {
    fates: std::slice::Iter<'static, Fate>,
    buttons: DynamicSender<'a, ThermometerEvent>,
    /// What each transfer has written.
    writes: Vec<Vec<u8>>,
}

impl ErrorType for Bus<'_> {
    type Error = ErrorKind;
}

impl I2c for Bus<'_> {
    async fn transaction(
        &mut self,
        _: u8,
        operations: &mut [Operation<'_>],
    ) -> Result<(), ErrorKind> {
        let Some(fate) = self.fates.next() else {
            self.buttons.send(ThermometerEvent::OffPressed).await;
            return std::future::pending().await;
        };
        for operation in operations {
            match operation {
                Operation::Write(bytes) => self.writes.push(bytes.to_vec()),
                Operation::Read(bytes) => bytes.copy_from_slice(&[21, 128]),
            }
        }
        match fate {
            Fate::Works => {}
            Fate::Fails => return Err(ErrorKind::Bus),
            Fate::Hangs => std::future::pending().await,
            Fate::MeetsButton => self.buttons.send(ThermometerEvent::LightPressed).await,
        }
        Timer::after_millis(2).await;
        Ok(())
    }
}

#[embassy_executor::task(pool_size = 2)]
async fn device(fates: &'static [Fate], report: mpsc::Sender<(Station, Vec<Vec<u8>>)>) {
    let buttons = Channel::<NoopRawMutex, _, 2>::new();
    let mut bus = Bus { fates: fates.iter(), buttons: buttons.dyn_sender(), writes: Vec::new() };
    let mut station = Station::default();
    run(&mut bus, buttons.dyn_receiver(), &mut station).await;
    report.send((station, bus.writes)).unwrap();
}

fn play(fates: &'static [Fate]) -> (Station, Vec<Vec<u8>>) {
    let (report, reports) = mpsc::channel();
    // An executor never returns, so it gets a thread.
    std::thread::spawn(move || {
        Box::leak(Box::new(Executor::new()))
            .run(|spawner| spawner.spawn(device(fates, report).unwrap()))
    });
    reports.recv_timeout(Duration::from_secs(30)).unwrap()
}

const START: &[u8] = &[1, 0x81];
const READ: &[u8] = &[0];

#[test]
fn a_write_that_fails_or_hangs_is_tried_again_and_one_that_meets_a_button_is_not() {
    let (station, writes) =
        play(&[Fate::Fails, Fate::Hangs, Fate::MeetsButton, Fate::Works, Fate::Works, Fate::Works]);
    assert_eq!(writes, [START, START, START, READ, START, READ]);
    assert_eq!((station.temperature, station.readings), (Some(21 * 256 + 128), 2));
    assert_eq!((station.failures, station.is_lit), (0, true));
}

#[test]
fn it_gives_up_after_three_retries() {
    let (station, writes) = play(&[Fate::Fails; 9]);
    assert_eq!((writes.len(), station.failures, station.temperature), (4, 4, None));
}
