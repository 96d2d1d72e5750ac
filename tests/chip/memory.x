/* The nRF51822 of QEMU's micro:bit, which is told to have more RAM than the real one's 16K. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 64K
}
