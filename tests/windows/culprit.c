/* A solution of 17837 for the tests under wine. Its argument is a mistake, "crash" or "hang". */
#include "../wrong/solution.h"

#include <unistd.h>

int main(int argc, char **argv) {
	const char *mistake = argc > 1 ? argv[1] : "";
	if (strcmp(mistake, "crash") == 0) {
		int *volatile nowhere = NULL;
		return *nowhere; /* NOLINT(clang-analyzer-core.NullDereference): this is its job */
	}
	while (strcmp(mistake, "hang") == 0)
		sleep(1); /* under wine only the clock stops a run */
	return solve(mistake);
}
