/* As counted.c, with the kernel of 16 lanes. */
#define NO_AVX2
#include "counted.c"
