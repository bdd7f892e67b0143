/* A solution of 17837 for the tests under wine. Its argument is a mistake, "crash" or "hang". */
#include "../wrong/solution.h"

int main(int argc, char **argv) {
	const char *mistake = argc > 1 ? argv[1] : "";
	if (strcmp(mistake, "crash") == 0) {
		int *volatile nowhere = NULL;
		return *nowhere; /* NOLINT(clang-analyzer-core.NullDereference): this is its job */
	}
	for (volatile int hangs = strcmp(mistake, "hang") == 0; hangs;)
		continue;
	return solve(mistake);
}
