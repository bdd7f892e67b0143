/* After a bounce off blue, looks for blue behind but not for the edge. */
#include "solution.h"

int main(void) { return solve("edge-behind-blue"); }
