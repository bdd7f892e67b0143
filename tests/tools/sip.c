/* The solver with every read cut to one byte, so that a buffer ends everywhere it can. */
#define _POSIX_C_SOURCE 200809L
#include <unistd.h>

#define read(fd, buffer, size) read(fd, buffer, (size) > 0)
#include "../../solver.c"
