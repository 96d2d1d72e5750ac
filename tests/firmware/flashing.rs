//! The documented flash command, with the real probe-rs, on blank emulated chips.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use gridtide_board::{Model, Program, Tethered, firmware, with_on_path};
use gridtide_tests::board::{Board, Entry, Image, PATIENCE, eventually};
use gridtide_tests::gdb::{self, Debugger, PROGRAM_COUNTER, STACK_POINTER};
use gridtide_tests::program::Outcome;

use crate::on_boards;
use crate::probe::{self, Cpu, DebugPort};

/// `cargo BOARD`, while it runs.
struct Flashing {
    _cargo: Tethered,
    log: Receiver<String>,
}

impl Flashing {
    fn start(entry: &Entry, socket: &Path) -> Self {
        let probe_rs = Program::ProbeRs.command().unwrap();
        let mut cargo =
            with_on_path(Command::new("cargo"), probe_rs.get_program().as_ref()).unwrap();
        cargo.arg(&entry.name).current_dir(firmware()).stdin(Stdio::null()).stdout(Stdio::piped());
        cargo.env("PROBE_RS_PROBE", probe::selector(socket));
        let mut cargo = Tethered::spawn(&mut cargo).unwrap();
        let (lines, (sender, log)) = (cargo.child.stdout.take().unwrap(), mpsc::channel());
        let mut lines = BufReader::new(lines).lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        Self { _cargo: cargo, log }
    }

    #[track_caller]
    fn expect(&self, message: &str) {
        let line = self.log.recv_timeout(3 * PATIENCE).expect("probe-rs prints the log");
        assert!(line.contains("INFO") && line.contains(message), "{line}");
    }
}

fn flash((board, cpu): (Board, Cpu)) {
    let (entry, socket) = (board.entry, board.file("probe"));
    let (listener, mut port) =
        (UnixListener::bind(&socket).unwrap(), DebugPort::new(cpu, entry.unlock));
    let probe = thread::spawn(move || {
        probe::serve(&listener.accept().unwrap().0, &mut port);
        port.cpu.debugger
    });
    let flashing = Flashing::start(entry, &socket);
    flashing.expect(&format!("gridtide on {}, with {} bytes", entry.name, entry.puzzle_bytes));
    let board = board.at_prompt();
    assert_eq!(board.paste("1 3\rLXL\r"), "answer: 1");
    flashing.expect("ready; deepest stack");

    // probe-rs is killed, as if its cable were pulled, and so leaves the log in blocking mode.
    drop(flashing);
    let mut debugger = probe.join().unwrap();
    debugger.pause();
    const BLOCKING: u32 = 2;
    assert_eq!(debugger.read_word(board.address("_SEGGER_RTT") + 44), BLOCKING);
    let (start, bytes) = board.image.flash().unwrap();
    for (address, block) in (start..).step_by(1024).zip(bytes.chunks(1024)) {
        assert_eq!(debugger.read(address, block.len()).unwrap(), block, "at {address:#x}");
    }
    debugger.resume();
    // Each of these is logged, and together they are more than the log's buffer holds.
    for _ in 0..40 {
        board.exchange("1 3\r", |heard| heard.contains("1 3"));
        board.command("\x03");
    }
    assert_eq!(board.paste("1 3\rLXL\r"), "answer: 1");
}

fn in_qemu(entry: &'static Entry) -> (Board, Cpu) {
    let board = Board::blank(entry, gdb::option);
    let cpu = Cpu::new(Debugger::attach(&board), |debugger| debugger.monitor("system_reset"));
    (board, cpu)
}

/// A blank chip in Renode, whose flash begins with the vector table.
fn in_renode(entry: &'static Entry) -> (Board, Cpu) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let flash = Image::build(entry).unwrap().flash().unwrap().0;
    let commands = [
        format!("cpu VectorTableOffset {flash:#x}"),
        // Renode gives up on a CPU that starts outside memory.
        "cpu PC 0x20000000; cpu SP 0x20001000".into(),
        format!("machine StartGdbServer {}", address.port()),
    ];
    let board = Board::blank(entry, |_| vec!["-e".into(), commands.join("; ")]);
    let stream = eventually(|| TcpStream::connect(address).ok());
    stream.set_nodelay(true).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    // Its own reset would end so too. No program has run, so only the CPU needs one.
    let reset = move |debugger: &mut Debugger| {
        for (register, vector) in [(STACK_POINTER, flash), (PROGRAM_COUNTER, flash + 4)] {
            let value = debugger.read_word(vector);
            debugger.set_register(register, value & !1);
        }
    };
    let mut debugger = Debugger::new(stream);
    reset(&mut debugger);
    (board, Cpu::new(debugger, reset))
}

/// All that can be tried where the flash algorithm calls a boot ROM that the emulator lacks.
fn dry_run(entry: &Entry) {
    let download = |image_of| {
        let mut probe_rs = Program::ProbeRs.command().unwrap();
        probe_rs.args(["download", "--dry-run", "--chip", &entry.chip]);
        // A dry run opens no probe, but one has to be named.
        probe_rs.args(["--probe", &probe::selector("none".as_ref())]);
        Outcome::of(probe_rs.arg(Image::build(image_of).unwrap().path), b"")
    };
    download(entry).success();
    let other = Entry::all().iter().find(|other| other.chip != entry.chip).unwrap();
    assert!(download(other).err.contains("No flash memory contains"));
}

#[test]
#[ignore = "slow: compiles probe-rs, and needs Renode"]
fn probe_rs_flashes_each_board_which_goes_on_without_it() {
    on_boards(
        |_| true,
        |entry| {
            let emulator = entry.flashed_in.as_ref().unwrap_or(&entry.emulator).clone();
            let entry = Box::leak(Box::new(Entry { emulator, ..entry.clone() }));
            match entry.emulator {
                Model::Qemu { .. } => flash(in_qemu(entry)),
                Model::Renode { .. } => flash(in_renode(entry)),
                Model::Rp2040js => dry_run(entry),
            }
        },
    );
}
