//! The Raspberry Pi Pico. The console is a serial port on its own USB socket.

#![no_std]
#![no_main]

mod bus;

use cortex_m::peripheral::NVIC;
use cortex_m_rt::{entry, exception};
use gridtide_core::Word;
use gridtide_core::console::Console;
use gridtide_firmware::{WORDS, listen};
use gridtide_line::{FlowControlled, Line};
use rp2040_hal::pac::{self, Interrupt, interrupt};
use rp2040_hal::usb::UsbBus;
use rp2040_hal::{Clock, Sio, Timer, Watchdog, clocks, gpio};
use usb_device::bus::UsbBusAllocator;
use usb_device::prelude::*;
use usbd_serial::{SerialPort, USB_CLASS_CDC};

use self::bus::Bus;

const CRYSTAL_HZ: u32 = 12_000_000;

/// pid.codes allows this identity for private tests only. It is not unique, and a board that is
/// given away or sold needs one of its own.
const USB_ID: UsbVidPid = UsbVidPid(0x1209, 0x0001);

/// The boot ROM checks and runs these 256 bytes, which set up the Pico's flash chip.
#[unsafe(link_section = ".boot2")]
#[used]
static SECOND_STAGE_LOADER: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

#[entry]
fn main() -> ! {
    static mut MEMORY: [Word; WORDS] = [0; WORDS];

    let (core, mut chip) =
        defmt::unwrap!(cortex_m::Peripherals::take().zip(pac::Peripherals::take()));
    let clocks = clocks::init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        &mut chip.RESETS,
        &mut Watchdog::new(chip.WATCHDOG),
    );
    let clocks = defmt::unwrap!(clocks.ok());
    gridtide_firmware::start_systick(core.SYST, clocks.system_clock.freq().to_Hz());

    let bank = Sio::new(chip.SIO).gpio_bank0;
    let pins = gpio::Pins::new(chip.IO_BANK0, chip.PADS_BANK0, bank, &mut chip.RESETS);
    let timer = Timer::new(chip.TIMER, &mut chip.RESETS, &clocks);
    // No pin senses the cable's power for the controller, so it is told that there is some.
    let driver = UsbBus::new(
        chip.USBCTRL_REGS,
        chip.USBCTRL_DPRAM,
        clocks.usb_clock,
        true,
        &mut chip.RESETS,
    );
    let bus = UsbBusAllocator::new(Bus::new(driver, timer));
    gridtide_firmware::run(MEMORY, pins.gpio25.into_push_pull_output(), || Usb::new(&bus))
}

/// The main loop does all of USB's work. Until it gets to it, the controller tells the computer to
/// try again.
struct Usb<'b> {
    device: UsbDevice<'b, Bus>,
    serial: FlowControlled<SerialPort<'b, Bus>>,
}

impl<'b> Usb<'b> {
    #[inline(never)]
    fn new(bus: &'b UsbBusAllocator<Bus>) -> Self {
        let serial = FlowControlled::new(SerialPort::new(bus));
        let names =
            StringDescriptors::default().manufacturer("gridtide").product("gridtide on pico");
        let device =
            UsbDeviceBuilder::new(bus, USB_ID).device_class(USB_CLASS_CDC).strings(&[names]);
        // With the default of 8, Windows enumerates it only if it is polled every few microseconds.
        let device = device.and_then(|device| device.max_packet_size_0(64));
        Self { device: defmt::unwrap!(device.ok()).build(), serial }
    }
}

impl Line for Usb<'_> {
    fn exchange(&mut self, console: &mut Console<'_>) -> bool {
        self.device.poll(&mut [&mut self.serial.port]);
        let configured = self.device.state() == UsbDeviceState::Configured;
        let idle = !configured || self.serial.exchange(console);
        // The controller raises its interrupt again if anything is left to do.
        NVIC::unpend(Interrupt::USBCTRL_IRQ);
        listen(Interrupt::USBCTRL_IRQ, true);
        idle
    }

    fn needs_attention(&self) -> bool {
        !NVIC::is_enabled(Interrupt::USBCTRL_IRQ)
    }

    fn tick(&mut self) {
        self.serial.tick();
        // The driver misses the end of a packet that comes just as it polls. Nothing would then send
        // the next, and with the port's buffer full, the output would stop for good.
        _ = self.serial.port.flush();
    }
}

/// Only ends the sleep.
#[interrupt]
fn USBCTRL_IRQ() {
    listen(Interrupt::USBCTRL_IRQ, false);
}

#[exception]
fn SysTick() {
    gridtide_firmware::tick();
}
