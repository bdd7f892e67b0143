/* usage: generate SHAPE SEED COUNT
 *        generate ends-on SEED COUNT TURN PROBLEM SOLVER FOLDER
 * The program behind scripts/generate and scripts/bench, which check its arguments. */
#include "oracle.h"
#include "process.h"
#include "script.h"

#include <stdlib.h>
#include <string.h>

enum { SEARCH_SECONDS = 10 }; /* without a find */

static void write_mixed(Random *random) {
	const Board board = random_judge_board(random);
	write_board(stdout, &board);
}

static void write_full_size(Random *random) {
	const Board board = random_board(random, JUDGE_N, JUDGE_K, 1);
	write_board(stdout, &board);
}

/* A game that neither ends nor repeats, so that it makes a known number of moves: blue walls
 * cut the rows into runs of many lengths, with one piece in each. */
static void write_endless(Random *random, int n, int k) {
	printf("%d %d\n", n, k);
	int *starts = calloc((size_t)n * (size_t)n, sizeof *starts);
	if (!starts)
		give_up("generate");
	int runs = 0;
	for (int cell = 0, left = 0; cell < n * n; cell++) {
		if (left == 0) {
			starts[runs++] = cell;
			left = random_between(random, 2, 26);
		}
		printf("%d%c", --left ? WHITE : BLUE, (cell + 1) % n ? ' ' : '\n');
	}
	for (int i = 0; i < k; i++)
		printf("%d %d 1\n", starts[i] / n + 1, starts[i] % n + 1);
	free(starts);
}

static void write_wide(Random *random) { write_endless(random, 64, 255); }
static void write_largest(Random *random) { write_endless(random, 1024, 65535); }

static int search(Random *random, long count, Oracle oracle) {
	static Board boards[BATCH];
	double last_find = seconds_now();
	for (long tried = 0; count > 0; tried += BATCH) {
		if (seconds_now() - last_find > SEARCH_SECONDS) {
			fprintf(stderr, "generate: gave up after %ld games; too few end on turn %d\n", tried,
				oracle.limit);
			return 1;
		}
		for (int i = 0; i < BATCH; i++)
			boards[i] = random_judge_board(random);
		ask_oracle(oracle, boards, BATCH);
		for (int i = 0; i < BATCH && count > 0; i++) {
			if (boards[i].answer == oracle.limit) {
				write_board(stdout, &boards[i]);
				count--;
				last_find = seconds_now();
			}
		}
	}
	return 0;
}

static int write_shape(const char *name, Random *random, long count) {
	static const struct {
		const char *name;
		void (*write)(Random *);
	} SHAPES[] = {{"grid", write_mixed}, {"full-size", write_full_size}, {"wide", write_wide},
		{"largest", write_largest}, {"ownership", write_ownership}, {"yutnori", write_yutnori}};
	for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
		if (strcmp(name, SHAPES[i].name) == 0) {
			while (count-- > 0 && !ferror(stdout))
				SHAPES[i].write(random);
			return 0;
		}
	}
	fprintf(stderr, "generate: no shape is called %s\n", name);
	return 2;
}

int main(int argc, char **argv) {
	if (argc != 4 && argc != 8) {
		fputs("generate: run this through scripts/generate\n", stderr);
		return 2;
	}
	Random random = {strtoull(argv[2], NULL, 10)};
	const long count = strtol(argv[3], NULL, 10);
	int status = 0;
	if (argc == 4) {
		status = write_shape(argv[1], &random, count);
	} else {
		const int turn = (int)strtol(argv[4], NULL, 10);
		const Oracle oracle = {argv[6], argv[7], strcmp(argv[5], "17780") == 0, turn};
		status = search(&random, count, oracle);
	}
	if (fflush(stdout) != 0 || ferror(stdout))
		give_up("generate: cannot write");
	return status;
}
