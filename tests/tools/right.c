/* The wrong solutions' shared code with no mistake on: scripts/stress must clear it. */
#include "../wrong/solution.h"

int main(void) { return solve(""); }
