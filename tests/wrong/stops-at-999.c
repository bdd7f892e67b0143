/* Never plays turn 1000. */
#include "solution.h"

int main(void) { return solve("stops-at-999"); }
