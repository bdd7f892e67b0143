/* Never plays turn 999. */
#include "solution.h"

int main(void) { return solve("stops-at-998"); }
