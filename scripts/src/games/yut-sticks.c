/* 2490: the judge gives three throws at a time. */
#include "games.h"

enum { THROWS = 3, STICKS = 4 };

/* The situations. A place is how the sticks fell, a bit each. For UNLIKE_THE_LAST it is the line,
 * and its number of zeros. */
enum { NO_ZERO, ONE_ZERO, TWO_ZEROS, THREE_ZEROS, FOUR_ZEROS, UNLIKE_THE_LAST };

#define COUNTS_ONES BIT(0)
#define MISNAMES BIT(1)

/* What follows a stick in its line. Sticks count from 0. */
static char mark_after_stick(int stick) { return stick == STICKS - 1 ? '\n' : ' '; }

/* Reads a line, and returns its number of zeros. `fallen` gets a bit for each stick. */
static int read_throw(Scan *scan, int *fallen) {
	int zeros = 0;
	*fallen = 0;
	for (int stick = 0; stick < STICKS; stick++) {
		const int face = scan_number(scan, 0, 1, mark_after_stick(stick));
		if (face == 0)
			zeros++;
		*fallen = 2 * *fallen + face;
	}
	return zeros;
}

static char right_letter(int zeros) {
	static const char LETTERS[] = "EABCD";
	return LETTERS[zeros];
}

static char letter_with_slips(int zeros, Slips slips) {
	if (slips & MISNAMES)
		return '?';
	if (slips & COUNTS_ONES)
		return right_letter(STICKS - zeros);
	return right_letter(zeros);
}

static Outcome play_yut_sticks(
	const Variant *variant, const char *text, Watch *watch, Text *answer) {
	(void)variant;
	Scan scan = {text, true};
	text_clear(answer);
	int last_zeros = 0;
	for (int line = 0; line < THROWS; line++) {
		int fallen = 0;
		const int zeros = read_throw(&scan, &fallen);
		Slips slips = slips_everywhere(watch) | encounter(watch, NO_ZERO + zeros, fallen);
		if (line > 0 && zeros != last_zeros)
			slips |= encounter(watch, UNLIKE_THE_LAST, (STICKS + 1) * line + zeros);
		text_add(answer, "%c\n", letter_with_slips(zeros, slips));
		last_zeros = zeros;
		watch->moves++;
	}
	return scan_is_done(&scan) ? ANSWERED : ILLEGAL;
}

/* == The row == */

static const Mistake MISTAKES[] = {
	{.slips = COUNTS_ONES,
		.name = "counts-ones",
		.cause = MESSAGE("you swap zeros and ones; the throw is the number of zeros")},
	{0},
};

enum { RULE_DO, RULE_GAE, RULE_GEOL, RULE_YUT, RULE_MO, RULE_LINES };

static const Rule RULES[] = {
	{MESSAGE("do"), MESSAGE("one zero is A, wherever it stands"), false},
	{MESSAGE("gae"), MESSAGE("two zeros are B, wherever they stand"), false},
	{MESSAGE("geol"), MESSAGE("three zeros are C, wherever they stand"), false},
	{MESSAGE("yut"), MESSAGE("four zeros are D"), false},
	{MESSAGE("mo"), MESSAGE("no zero at all is E"), false},
	{MESSAGE("lines"),
		MESSAGE("each of the three lines is a throw of its own, and is answered in order"), false},
	{0},
};

static const Rung RUNGS[] = {
	{RULE_DO, "any", ONE_ZERO, MISNAMES, NULL},
	{RULE_GAE, "any", TWO_ZEROS, MISNAMES, NULL},
	{RULE_GEOL, "any", THREE_ZEROS, MISNAMES, NULL},
	{RULE_YUT, "any", FOUR_ZEROS, MISNAMES, NULL},
	{RULE_MO, "any", NO_ZERO, MISNAMES, NULL},
	{RULE_LINES, "mixed", UNLIKE_THE_LAST, MISNAMES, NULL},
	{0},
};

static const Slips OTHER_SLIPS[] = {COUNTS_ONES, 0};

enum { STICK_BYTES = 2 }; /* a digit, and the mark after it */

static void generate(const Variant *variant, Random *random, int level, Text *text) {
	(void)variant;
	(void)level;
	for (int line = 0; line < THROWS; line++)
		for (int stick = 0; stick < STICKS; stick++)
			text_add(text, "%d%c", random_between(random, 0, 1), mark_after_stick(stick));
}

static void draft(const Variant *variant, Random *random, const Rung *rung, Text *text) {
	(void)rung;
	generate(variant, random, ANY_SIZE, text);
}

/* Turns over one stick or more. */
static void vary(const Variant *variant, Random *random, const char *text, Text *varied) {
	enum { ONE_MORE_PERCENT = 60 };
	(void)variant;
	text_set(varied, text);
	do {
		const int stick = random_between(random, 0, THROWS * STICKS - 1);
		char *face = &varied->bytes[STICK_BYTES * stick];
		*face = *face == '0' ? '1' : '0';
	} while (random_chance(random, ONE_MORE_PERCENT));
}

/* Makes one stick 0. */
static bool simplify(const char *text, int step, Text *simpler) {
	text_set(simpler, text);
	if (step >= THROWS * STICKS)
		return false;
	simpler->bytes[STICK_BYTES * step] = '0';
	return true;
}

static bool is_letter(const char *line) { return *line >= 'A' && *line <= 'E' && line[1] == '\n'; }

static const Ladder LADDER = {
	.rules = RULES,
	.rungs = RUNGS,
	.other_slips = OTHER_SLIPS,
	.most_moves = THROWS,
	.draft = draft,
};

const Game STICKS_GAME = {
	.name = "yut-sticks",
	.play = play_yut_sticks,
	.model_files = "yut-sticks.c",
	.mistakes = MISTAKES,
	.ladder = &LADDER,
	.generate = generate,
	.random_checks = 10,
	.vary = vary,
	.size = size_in_lines,
	.simplify = simplify,
	.case_lines = one_line,
	.may_count_lines = true,
	.cases_per_run = THROWS,
	.answer_lines = 1,
	.could_be_answer = is_letter,
};
