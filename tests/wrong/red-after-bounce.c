/* Does not turn the load over when it bounces onto red. */
#include "solution.h"

int main(void) { return solve("red-after-bounce"); }
