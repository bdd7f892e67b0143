/* Reads a piece's row as its column. */
#include "solution.h"

int main(void) { return solve("row-for-column"); }
