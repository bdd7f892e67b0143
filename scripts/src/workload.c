/* Inputs for the solver itself: those of `generate GAME`, the benchmark and the tests. Users keep
 * seeds, so what a seed gives here must never change. */
#include "games/board.h"
#include "scripts.h"
#include "task.h"

#include <stdlib.h>
#include <string.h>

enum { SEARCH_SECONDS = 10 }; /* without a find */
enum { BATCH = 4096 };

static void print_board(const Board *board) {
	static Text text;
	text_clear(&text);
	write_board(&text, board);
	fputs(text_of(&text), stdout);
}

static void write_mixed(Random *random) {
	const Board board = random_judge_board(random);
	print_board(&board);
}

static void write_full_size(Random *random) {
	const Board board = random_board(random, JUDGE_N, JUDGE_K, 1);
	print_board(&board);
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

/* Has the solver play a batch as far as that turn. False if that takes too long. */
static bool play_boards(const Board *boards, int turn, Text *answers) {
	static Text text;
	Path input;
	Path output;
	text_clear(&text);
	text_add(&text, "%s limit=%d\n", task.rules.header, turn);
	for (int i = 0; i < BATCH; i++)
		write_board(&text, &boards[i]);
	save_file(join_path(input, task.scratch, "input"), text_of(&text), text.length);
	const Setup setup = {.input = input,
		.output = join_path(output, task.scratch, "output"),
		.seconds = SEARCH_SECONDS};
	const Run run = run_command((const char *[]){task.solver, NULL}, setup);
	if (run.ending != TIMED_OUT && (run.ending != EXITED || run.code != 0))
		die("the solver failed (%s)", describe_ending(run));
	load_file(output, answers);
	return run.ending != TIMED_OUT;
}

static int search(Random *random, long count, int turn) {
	static Board boards[BATCH];
	static Text answers;
	double last_find = seconds_now();
	for (long tried = 0; count > 0; tried += BATCH) {
		for (int i = 0; i < BATCH; i++)
			boards[i] = random_judge_board(random);
		if (seconds_now() - last_find > SEARCH_SECONDS || !play_boards(boards, turn, &answers)) {
			fprintf(
				stderr, "generate: gave up after %ld games; too few end on turn %d\n", tried, turn);
			return 1;
		}
		const char *answer = text_of(&answers);
		for (int i = 0; i < BATCH && count > 0; i++, answer = next_line(answer)) {
			if (strtol(answer, NULL, 10) == turn) {
				print_board(&boards[i]);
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
	for (int i = 0; i < COUNT(SHAPES); i++) {
		if (strcmp(name, SHAPES[i].name) == 0) {
			while (count-- > 0 && !ferror(stdout))
				SHAPES[i].write(random);
			return 0;
		}
	}
	die("no shape is called %s", name);
}

int workload_command(void) {
	Random random = seeded_random();
	const long count = (long)number_option("count");
	if (number_option("ends_on") > 0)
		return search(&random, count, (int)number_option("ends_on"));
	return write_shape(text_option("shape"), &random, count);
}
