/* 24467: one piece, and ten turns. */
#include "yut.h"

#include <string.h>

enum { TEN_LINES = FIRST_OWN_MISTAKE, FORKS_BY_TURN = FIRST_OWN_MISTAKE << 1 };

static const Mistake MISTAKES[] = {
	{TEN_LINES, "ten-lines",
		"you read ten lines; there are ten turns, and a throw of four or five steps does not end "
		"one",
		NULL},
	{FORKS_BY_TURN, "forks-by-turn",
		"you look for a fork only at the end of a turn; each throw is a move of its own", NULL},
	{FINISHES_ON_HOME, "finishes-on-home", FINISHES_ON_HOME_CAUSE, NULL},
	{0, NULL, NULL, NULL},
};

enum { TURNS = 10, MOST_LINES = 50, LINE_BYTES = 5 };

static Outcome play(const Rules *rules, const char *text, Mistakes mistakes, Text *answer) {
	(void)rules;
	static Yut game;
	yut_start(&game, 4, 1, 1);
	game.mistakes = mistakes;
	Scan scan = {text, count_lines(text) <= MOST_LINES};
	for (int turns = 0, lines = 0; turns < TURNS && scan.good; lines++) {
		const int steps = yut_scan_sticks(&scan, '0', '1');
		if (lines < TURNS || !(mistakes & TEN_LINES))
			yut_move(&game, 1, steps);
		turns += steps < YUT;
		game.ignores_forks = steps >= YUT && mistakes & FORKS_BY_TURN;
	}
	text_set(answer, yut_station(&game, 1, 1).kind == 'e' ? "WIN\n" : "LOSE\n");
	return scan_is_done(&scan) ? ANSWERED : ILLEGAL;
}

/* Fair sticks nearly always win, so most throws here are short. */
static void generate(const Rules *rules, Random *random, int level, Text *text) {
	(void)rules;
	const int ones = random_between(random, 30, 95); /* percentages */
	const int extras = random_between(random, 0, level == ANY_SIZE ? 25 : 10);
	for (int turns = 0, spare = MOST_LINES - TURNS; turns < TURNS;) {
		int steps = random_chance(random, ones) ? DO : random_between(random, GAE, GEOL);
		if (spare > 0 && random_chance(random, extras))
			steps = random_between(random, YUT, MO);
		yut_add_sticks(text, random, steps, '0', '1');
		turns += steps < YUT;
		spare -= steps >= YUT;
	}
}

/* Drops a line, or makes it a throw of one step. */
static bool simplify(const char *text, int step, Text *simpler) {
	const int lines = count_lines(text);
	if (step >= lines)
		return drop_lines(text, 0, step - lines, simpler);
	text_set(simpler, text);
	memcpy(simpler->bytes + step * LINE_BYTES, "0111", LINE_BYTES - 1);
	return true;
}

/* Fewer lines, then fewer steps. */
static long size(const Rules *rules, const char *text) {
	(void)rules;
	long total = 0;
	for (Scan scan = {text, true}; scan.good && *scan.at;)
		total += 1000 + yut_scan_sticks(&scan, '0', '1');
	return total;
}

static long case_lines(const char *text) {
	Scan scan = {text, true};
	long lines = 0;
	for (int turns = 0; turns < TURNS && scan.good; lines++)
		turns += yut_scan_sticks(&scan, '0', '1') < YUT;
	return lines;
}

const Game SOLO_YUT_GAME = {
	.name = "solo-yut",
	.play = play,
	.mistakes = MISTAKES,
	.generate = generate,
	.levels = 1,
	.samples = 4000,
	.size = size,
	.simplify = simplify,
	.case_lines = case_lines,
	.cases_per_run = 1,
	.answer_lines = 1,
	.trace = {.keys = {"turn"}, .format = "turn=%d walk=%s", .values = "turn, stations"},
};
