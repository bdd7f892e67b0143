/* Wraps round the top and left edges, as index -1 does in Python. */
#include "solution.h"

int main(void) { return solve("index-wraps"); }
