//! The transfers of a sensor that converts once each time that it is told to.

use embedded_hal_async::i2c::I2c;

use crate::{ThermometerEvent, ThermometerStateId};

const ADDRESS: u8 = 0x48;
const TEMPERATURE: u8 = 0;
const CONFIGURATION: u8 = 1;
const CONVERT_ONCE: u8 = 0x81;

/// The state's transfer, if it has one.
pub(crate) async fn job(state: ThermometerStateId, bus: &mut impl I2c) -> ThermometerEvent {
    let mut bytes = [0; 2];
    let event = match state {
        ThermometerStateId::Starting => bus
            .write(ADDRESS, &[CONFIGURATION, CONVERT_ONCE])
            .await
            .map(|()| ThermometerEvent::Started),
        ThermometerStateId::Reading => {
            let read = bus.write_read(ADDRESS, &[TEMPERATURE], &mut bytes).await;
            read.map(|()| ThermometerEvent::Measured(i16::from_be_bytes(bytes)))
        }
        _ => core::future::pending().await,
    };
    event.unwrap_or(ThermometerEvent::BusFailed)
}
