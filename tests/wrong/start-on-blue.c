/* Never moves a piece that starts on blue. */
#include "solution.h"

int main(void) { return solve("start-on-blue"); }
