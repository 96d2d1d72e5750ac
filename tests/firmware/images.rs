//! What a loader does not check.

use gridtide_tests::board::{BOARDS, Image};

const RAM: u32 = 0x2000_0000;

#[test]
fn the_vector_table_begins_flash_and_the_stack_begins_ram() {
    for (board, (flash, ram_kib)) in BOARDS.into_iter().zip([(0x0800_0000, 64), (0, 16), (0, 128)])
    {
        let image = Image::build(board);
        let (address, bytes) = image.flash()[0];
        let vector = |number: usize| u32::from_le_bytes(bytes.as_chunks().0[number]);
        assert_eq!(address, flash);
        assert_eq!(vector(0), image.symbol("_stack_start").0);
        assert_eq!(
            [vector(1), vector(3)],
            ["Reset", "HardFault"].map(|handler| image.symbol(handler).0 | 1)
        );
        assert_eq!(image.symbol("_stack_end").0, RAM);
        assert!(vector(0) > RAM && vector(0) <= image.symbol("__sdata").0);
        assert!(image.symbol("__euninit").0 <= RAM + ram_kib * 1024);
    }
}
