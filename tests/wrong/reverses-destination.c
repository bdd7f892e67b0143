/* On red, turns over the whole stack there, not only the load. */
#include "solution.h"

int main(void) { return solve("reverses-destination"); }
