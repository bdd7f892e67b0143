/* On red, does not turn the load over if a piece stays behind. */
#include "solution.h"

int main(void) { return solve("red-only-from-bottom"); }
