//! The HAL's USB driver, with two corrections.
//!
//! - Erratum RP2040-E15: behind the USB host of a Raspberry Pi 4 or 400, a bulk IN packet that is
//!   offered in the last fifth of a frame can hang the controller. Such a packet is held back until
//!   the next frame.
//! - Clearing an endpoint's halt must also reset its data toggle (USB 2.0, section 9.4.5). The HAL
//!   does not, so the next packet could be taken for a repeat, and dropped.

use core::ops::Range;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use rp2040_hal::pac::{USBCTRL_DPRAM, USBCTRL_REGS};
use rp2040_hal::{Timer, usb};
use usb_device::bus::{PollResult, UsbBus};
use usb_device::endpoint::{EndpointAddress, EndpointType};
use usb_device::{Result, UsbDirection};

const FRAME_MICROSECONDS: u32 = 1000;
/// How long frames are reckoned by this board's clock, after one was seen to begin.
const RESYNCHRONISE_MICROSECONDS: u32 = 50_000;
/// How far that reckoning can be off, either way: a host's frames may be 0.05% short or long.
const DRIFT_MICROSECONDS: u32 = RESYNCHRONISE_MICROSECONDS / 2000;
/// The part of a reckoned frame in which a packet is offered. Before it, a slow host may still be
/// at the end of the frame before; the drift is doubled for this board's own clock. The danger
/// begins at 800, and the rest is for drift and for the write itself.
const SAFE_MICROSECONDS: Range<u32> = 2 * DRIFT_MICROSECONDS..700;

pub struct Bus {
    driver: usb::UsbBus,
    timer: Timer,
    /// When a frame was last seen to begin.
    frame_began: AtomicU32,
}

impl Bus {
    pub const fn new(driver: usb::UsbBus, timer: Timer) -> Self {
        Self {
            driver,
            timer,
            frame_began: AtomicU32::new(RESYNCHRONISE_MICROSECONDS.wrapping_neg()),
        }
    }

    /// Waits for a frame at most, until a packet can safely be offered.
    fn wait_for_safe_part_of_frame(&self) {
        let since = |then| self.timer.get_counter_low().wrapping_sub(then);
        let began = self.frame_began.load(Relaxed);
        let age = since(began);
        let phase = age % FRAME_MICROSECONDS;
        if age < RESYNCHRONISE_MICROSECONDS && phase < SAFE_MICROSECONDS.end {
            let frame_reckoned = began.wrapping_add(age - phase);
            while since(frame_reckoned) < SAFE_MICROSECONDS.start {}
            return;
        }
        // SAFETY: this only reads the frame's number, which the driver does not use.
        let frame = || unsafe { &*USBCTRL_REGS::ptr() }.sof_rd().read().bits();
        let (current, now) = (frame(), self.timer.get_counter_low());
        // No frame comes while the bus is suspended.
        while frame() == current && since(now) <= FRAME_MICROSECONDS {}
        self.frame_began.store(self.timer.get_counter_low(), Relaxed);
    }
}

/// Makes DATA0 the endpoint's next packet.
fn reset_data_toggle(endpoint: EndpointAddress) {
    // SAFETY: the driver is not running, and the host leaves alone an endpoint that it is clearing.
    let memory = unsafe { &*USBCTRL_DPRAM::ptr() };
    let control = memory.ep_buffer_control(2 * endpoint.index() + usize::from(endpoint.is_out()));
    // A buffer that is on offer goes with this bit as it is. Before the next, the driver flips it.
    control.modify(|old, new| new.pid_0().bit(old.available_0().bit_is_clear()));
}

impl UsbBus for Bus {
    fn write(&self, endpoint: EndpointAddress, bytes: &[u8]) -> Result<usize> {
        if endpoint.index() != 0 {
            self.wait_for_safe_part_of_frame();
        }
        self.driver.write(endpoint, bytes)
    }

    fn set_stalled(&self, endpoint: EndpointAddress, stalled: bool) {
        self.driver.set_stalled(endpoint, stalled);
        if !stalled && endpoint.index() != 0 {
            reset_data_toggle(endpoint);
        }
    }

    fn alloc_ep(
        &mut self,
        direction: UsbDirection,
        address: Option<EndpointAddress>,
        kind: EndpointType,
        packet_bytes: u16,
        interval: u8,
    ) -> Result<EndpointAddress> {
        self.driver.alloc_ep(direction, address, kind, packet_bytes, interval)
    }

    fn enable(&mut self) {
        self.driver.enable();
    }

    fn reset(&self) {
        self.driver.reset();
    }

    fn set_device_address(&self, address: u8) {
        self.driver.set_device_address(address);
    }

    fn read(&self, endpoint: EndpointAddress, room: &mut [u8]) -> Result<usize> {
        self.driver.read(endpoint, room)
    }

    fn is_stalled(&self, endpoint: EndpointAddress) -> bool {
        self.driver.is_stalled(endpoint)
    }

    fn suspend(&self) {
        self.driver.suspend();
    }

    fn resume(&self) {
        self.driver.resume();
    }

    fn poll(&self) -> PollResult {
        self.driver.poll()
    }
}
