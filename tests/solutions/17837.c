/* 17837, with whichever mistakes of ../wrong/solution.h its argument names. */
#include "../wrong/solution.h"

int main(int argc, char **argv) { return solve(argc > 1 ? argv[1] : ""); }
