// Starts a C program on QEMU's micro:bit, or on a Cortex-M4F with memory at the same addresses. It has
// a small printf of its own, so that the flash that is measured is not mostly newlib's. On exit it
// prints the bytes of static RAM and of stack.

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

extern uint32_t data_start[], data_end[], data_in_flash[], bss_end[], stack_top[];
int main(void);

enum { WRITE_CHARACTER = 0x03, EXIT = 0x18, EXIT_NORMAL = 0x20026, EXIT_ERROR = 0x20023 };
static const uint32_t PAINT = 0xCCCCCCCC;

static void semihost(int request, uintptr_t argument) {
    register int r0 __asm__("r0") = request;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

static void put(char character) { semihost(WRITE_CHARACTER, (uintptr_t)&character); }

// It knows %s, %d and %u, the last up to INT_MAX.
int printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (; *format; format++) {
        if (*format != '%') {
            put(*format);
        } else if (*++format == 's') {
            for (const char *text = va_arg(arguments, const char *); *text; text++) put(*text);
        } else {
            int number = va_arg(arguments, int);
            unsigned digits = abs(number), place = 1;
            if (number < 0) put('-');
            while (digits / place >= 10) place *= 10;
            for (; place > 0; place /= 10) put('0' + digits / place % 10);
        }
    }
    va_end(arguments);
    return 0;
}

void exit(int status) {
    uint32_t *deepest = bss_end;
    while (*deepest == PAINT) deepest++;
    printf("%d %d\n", 4 * (bss_end - data_start), 4 * (stack_top - deepest));
    int has_overflowed = deepest == bss_end;
    for (;;) semihost(EXIT, status == 0 && !has_overflowed ? EXIT_NORMAL : EXIT_ERROR);
}

void reset(void) {
    volatile uint32_t *word = data_start, *stack;
#ifdef __ARM_FP
    // CPACR turns the floating-point unit on.
    *(volatile uint32_t *)0xE000ED88 = 0xF << 20;
#endif
    __asm__("mov %0, sp" : "=r"(stack));
    for (const uint32_t *stored = data_in_flash; word < data_end;) *word++ = *stored++;
    while (word < bss_end) *word++ = 0;
    while (word < stack) *word++ = PAINT;
    exit(main());
}

static void fault(void) { exit(EXIT_FAILURE); }

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} VECTORS = {stack_top, {reset, fault, fault}};
