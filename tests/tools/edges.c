/* usage: edges SEED RUNS
 * Prints runs of grid cases that probe the line between the kernels. Each run has its own
 * header, and a length that may leave lanes empty. */
#include "../../scripts/src/games/grid.h"

#include <stdlib.h>

#define PICK(random, choices)                                                                      \
	(choices)[random_between(random, 0, (int)(sizeof(choices) / sizeof *(choices)) - 1)]

static void write_case(Random *random, int oversize_percent) {
	static const int SIZES[] = {1, 2, 2, 3, 3, 4, 4, 5, 7, 11, 12, 12};
	static const int COUNTS[] = {1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10, 10};
	int n = PICK(random, SIZES);
	int k = PICK(random, COUNTS);
	if (random_chance(random, oversize_percent))
		n = random_chance(random, 70) ? JUDGE_N + 1 : random_between(random, JUDGE_N + 2, MOST_N);
	if (random_chance(random, oversize_percent))
		k = random_chance(random, 70) ? JUDGE_K + 1 : random_between(random, JUDGE_K + 2, MOST_K);
	const int sharing = k > n * n || random_chance(random, 40) ? 3 : 1;
	const Board board = random_board(random, n, k > 3 * n * n ? 3 * n * n : k, sharing);
	static Text text;
	text_clear(&text);
	write_board(&text, &board);
	fputs(text_of(&text), stdout);
}

int main(int argc, char **argv) {
	static const int LIMITS[] = {1, 2, 7, 8, 9, 15, 16, 17, 100, 255, 256, 257, 1000, 1000, 3000};
	static const int LENGTHS[] = {1, 8, 9, 10, 39, 40, 41, 72, 73, 103, 104, 105, 200};
	static const int OVERSIZE[] = {0, 0, 0, 2, 50};
	if (argc != 3)
		return 2;
	Random random = {strtoull(argv[1], NULL, 10)};
	for (long runs = strtol(argv[2], NULL, 10); runs > 0; runs--) {
		const int limit = PICK(&random, LIMITS);
		const int oversize = PICK(&random, OVERSIZE);
		printf("grid limit=%d carry=%s\n", limit, random_chance(&random, 50) ? "any" : "bottom");
		for (int cases = PICK(&random, LENGTHS); cases > 0; cases--)
			write_case(&random, oversize);
		if (random_chance(&random, 10))
			puts("ownership 1 2 3 4");
	}
	return 0;
}
