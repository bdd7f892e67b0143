/* 2490: the judge gives three throws at a time. */
#include "game.h"

enum { COUNTS_ONES = 1 << 0 };

static const Mistake MISTAKES[] = {
	{COUNTS_ONES, "counts-ones", "you swap zeros and ones; the throw is the number of zeros", NULL},
	{0, NULL, NULL, NULL},
};

enum { THROWS = 3, STICKS = 4 };

static char after_stick(int index) { return index % STICKS == STICKS - 1 ? '\n' : ' '; }

static Outcome play(const Rules *rules, const char *text, Mistakes mistakes, Text *answer) {
	(void)rules;
	Scan scan = {text, true};
	text_clear(answer);
	for (int line = 0; line < THROWS; line++) {
		int ones = 0;
		for (int stick = 0; stick < STICKS; stick++)
			ones += scan_number(&scan, 0, 1, after_stick(stick));
		text_add(answer, "%c\n", (mistakes & COUNTS_ONES ? "EABCD" : "DCBAE")[ones]);
	}
	return scan_is_done(&scan) ? ANSWERED : ILLEGAL;
}

static void generate(const Rules *rules, Random *random, int level, Text *text) {
	(void)rules;
	(void)level;
	for (int stick = 0; stick < THROWS * STICKS; stick++)
		text_add(text, "%d%c", random_between(random, 0, 1), after_stick(stick));
}

/* Makes one stick 0. */
static bool simplify(const char *text, int step, Text *simpler) {
	text_set(simpler, text);
	if (step < THROWS * STICKS)
		simpler->bytes[2 * step] = '0';
	return step < THROWS * STICKS;
}

const Game YUT_STICKS_GAME = {
	.name = "yut-sticks",
	.play = play,
	.mistakes = MISTAKES,
	.generate = generate,
	.samples = 200,
	.size = size_in_lines,
	.simplify = simplify,
	.case_lines = one_line,
	.cases_per_run = THROWS,
	.answer_lines = 1,
};
