/* On red, turns the load over but puts it underneath. */
#include "solution.h"

int main(void) { return solve("red-underneath"); }
