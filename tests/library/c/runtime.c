// Needs the routines that both the C compiler's runtime and Rust's have. It is linked, and never run.

#include <gridtide.h>

static volatile float single;
static volatile double wide;
static volatile int32_t small;
static volatile uint64_t large;
static char bytes[256];

void compute(void) {
    single = (single + small) * single / (single - large);
    wide = (wide + single) * large / (small - wide);
    large = (large / small) % (uint64_t)wide << small;
    small = small / (int32_t)single + __builtin_popcount(small) + __builtin_clzll(large) + (wide < single);
    __builtin_memcpy(bytes, bytes + 128, small);
    __builtin_memmove(bytes, bytes + 1, small);
    __builtin_memset(bytes, 0, small);
    small = __builtin_memcmp(bytes, bytes + 128, small);
#if __STDC_HOSTED__
    wide = __builtin_sqrt(wide) + __builtin_atan2(wide, 1) + __builtin_fmodf(single, 360);
#endif
}
