//! A thermometer's firmware, for any board whose bus is an `embedded_hal_async::i2c::I2c`.
//!
//! Spawn a task that awaits [`run`]. Between transfers it sleeps until the machine's next deadline.

#![no_std]

mod machine;
mod sensor;

use core::pin::pin;

use embassy_sync::channel::DynamicReceiver;
use embedded_hal_async::i2c::I2c;
pub use machine::{Station, Thermometer, ThermometerEvent, ThermometerStateId, ThermometerStates};
use multistate_async::{Driver, EmbassyClock, End};

/// Measures until the sensor has failed too often, or until it is switched off.
pub async fn run(
    bus: &mut impl I2c,
    buttons: DynamicReceiver<'_, ThermometerEvent>,
    station: &mut Station,
) {
    let thermometer = Thermometer::new(ThermometerStates::default(), station);
    let mut driver = Driver::new(thermometer, EmbassyClock::millis());
    loop {
        // The job borrows the bus until its state ends.
        let job = pin!(driver.job(sensor::job(driver.machine().current(), bus)));
        if let End::Done =
            driver.run(job, |task| buttons.poll_receive(task).map(Some), station).await
        {
            return;
        }
    }
}
