/* Plays turn 1001. */
#include "solution.h"

int main(void) { return solve("plays-1001"); }
