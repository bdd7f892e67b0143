/* Reverses the riders along with the piece that bounces. */
#include "solution.h"

int main(void) { return solve("riders-turn"); }
