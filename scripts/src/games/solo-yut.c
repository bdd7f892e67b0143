/* 24467: one piece, and ten turns. */
#include "games.h"
#include "yut.h"

enum { TURNS = 10, MOST_LINES = 50 };
enum { FLAT_SIDE = '0', ROUND_SIDE = '1' }; /* of a stick */

#define TEN_LINES BIT(FIRST_FREE_SLIP)
#define FORKS_BY_TURN BIT(FIRST_FREE_SLIP + 1)
/* From the move that has one of these on, the way home is a step longer, or a step shorter. */
#define LONGER_WAY BIT(FIRST_FREE_SLIP + 2)
#define SHORTER_WAY BIT(FIRST_FREE_SLIP + 3)

enum { ONLY_PLAYER = 1, ONLY_PIECE = 1 };

typedef struct {
	Yut game;
	int turns; /* that are over, as the solution counts them */
	int spare_steps; /* past the finish */
	Slips so_far; /* of all its moves */
} Solo;

typedef struct {
	int steps;
	int fallen; /* a bit for each stick */
	bool is_in_mid_turn; /* the throw before it earned this one */
} SoloThrow;

static Station where_is(const Solo *solo) {
	return yut_station(&solo->game, ONLY_PLAYER, ONLY_PIECE);
}

static bool has_finished(const Solo *solo) { return where_is(solo).kind == END; }

/* False for a throw that earns another. */
static bool ends_turn(int steps) { return steps < YUT; }

/* Notes the situations of a throw, and returns its slips. */
static Slips watch_throw(const Solo *solo, SoloThrow thrown) {
	Watch *watch = solo->game.watch;
	const Station at = where_is(solo);
	Slips slips = slips_everywhere(watch) | encounter(watch, STICKS, thrown.fallen);
	if (watch->moves >= TURNS)
		slips |= encounter(watch, PAST_TEN_LINES, yes_or_no_place(solo->turns == TURNS - 1));
	if (!ends_turn(thrown.steps)) {
		int place = thrown.steps;
		if (thrown.is_in_mid_turn)
			place += MO - YUT + 1; /* after the places of a turn's first throw */
		slips |= encounter(watch, EXTRA_THROW, place);
	}
	if (thrown.is_in_mid_turn) {
		slips |= encounter_if(yut_is_fork(&solo->game, at), watch, FORK_IN_MID_TURN, at.number);
		if (slips & FORKS_BY_TURN)
			slips |= IGNORES_FORK;
	}
	return slips;
}

static void move_piece(Solo *solo, int steps, Slips slips) {
	const bool is_past_ten_lines = solo->game.watch->moves >= TURNS;
	if (slips & TEN_LINES && is_past_ten_lines)
		return;
	const Token *piece = &solo->game.tokens[ONLY_PLAYER][ONLY_PIECE];
	const int walked_before = piece->length;
	solo->game.extra_slips = slips;
	yut_move(&solo->game, (Choice){.result = steps, .piece = ONLY_PIECE});
	solo->so_far |= solo->game.slips;
	solo->spare_steps = steps - (piece->length - walked_before);
}

/* A piece that has finished stays finished. */
static void throw_after_finish(Solo *solo, int steps) {
	solo->spare_steps += steps;
	const Slips slips = encounter(solo->game.watch, AFTER_FINISH, yes_or_no_place(steps >= YUT));
	if (slips & NO_WIN)
		solo->game.tokens[ONLY_PLAYER][ONLY_PIECE].length = 0;
}

static void play_throw(Solo *solo, SoloThrow thrown) {
	const Slips slips = watch_throw(solo, thrown);
	if (has_finished(solo))
		throw_after_finish(solo, thrown.steps);
	else
		move_piece(solo, thrown.steps, slips);
	if (ends_turn(thrown.steps) || slips & EARNS_LESS)
		solo->turns++;
}

/* It wins if the piece has finished. */
static bool has_won(const Solo *solo) {
	if (solo->so_far & SHORTER_WAY && yut_is_home(&solo->game, where_is(solo)))
		return true;
	if (solo->so_far & LONGER_WAY && solo->spare_steps == 0)
		return false;
	return has_finished(solo);
}

static Outcome play_solo_yut(const Variant *variant, const char *text, Watch *watch, Text *answer) {
	(void)variant;
	Solo solo = {.turns = 0};
	yut_start(&solo.game, SQUARE, ONLY_PLAYER, ONLY_PIECE, watch);
	Scan scan = {.at = text, .good = count_lines(text) <= MOST_LINES};
	SoloThrow thrown = {.is_in_mid_turn = false};
	int turns_read = 0;
	while (turns_read < TURNS && scan.good) {
		thrown.steps = yut_scan_sticks(&scan, FLAT_SIDE, ROUND_SIDE, &thrown.fallen);
		if (solo.turns < TURNS)
			play_throw(&solo, thrown);
		if (ends_turn(thrown.steps))
			turns_read++;
		thrown.is_in_mid_turn = !ends_turn(thrown.steps);
		watch->moves++;
	}
	text_set(answer, has_won(&solo) ? "WIN\n" : "LOSE\n");
	return scan_is_done(&scan) ? ANSWERED : ILLEGAL;
}

/* == The row == */

static const Mistake MISTAKES[] = {
	{.slips = TEN_LINES,
		.name = "ten-lines",
		.cause = MESSAGE("you read ten lines; there are ten turns, and a throw of four or five "
						 "steps does not end one")},
	{.slips = FORKS_BY_TURN,
		.name = "forks-by-turn",
		.cause = MESSAGE(
			"you look for a fork only at the end of a turn; each throw is a move of its own")},
	{.slips = FINISHES_ON_HOME, .name = "finishes-on-home", .cause = FINISHES_ON_HOME_CAUSE},
	{0},
};

enum {
	RULE_RIM,
	RULE_HOME,
	RULE_FINISHED,
	RULE_EXTRA,
	RULE_SECOND_FORK,
	RULE_FIRST_FORK,
	RULE_CENTRE,
	RULE_LAST_CORNER,
	RULE_MID_TURN
};

static const Rule RULES[] = {
	{MESSAGE("rim"),
		MESSAGE("a throw moves as many steps as it has zeros, along a rim of 20; a corner that is "
				"only passed is no fork"),
		false},
	{MESSAGE("home"), MESSAGE("a piece that stops on home has not finished; one step past it wins"),
		false},
	{MESSAGE("finished"),
		MESSAGE("a piece that has finished stays finished, though more throws follow"), false},
	{MESSAGE("extra"),
		MESSAGE("0000 is four steps and 1111 is five; both earn a throw, so a case may have more "
				"than ten lines"),
		false},
	{MESSAGE("second-fork"),
		MESSAGE("a move that starts on R10 goes across the centre, and home is six steps away"),
		false},
	{MESSAGE("first-fork"),
		MESSAGE("a move that starts on R5 goes across the centre to R15, and then along the rim"),
		false},
	{MESSAGE("centre"),
		MESSAGE("a move that starts on the centre heads for home, three steps away"), false},
	{MESSAGE("last-corner"), MESSAGE("the corner before home, R15, is no fork"), false},
	{MESSAGE("mid-turn"),
		MESSAGE("each throw is a move of its own, so a fork is taken in the middle of a turn too"),
		false},
	{0},
};

/* An answer is only WIN or LOSE, so a situation needs a game that just wins and one that just
 * loses. */
static const Rung RUNGS[] = {
	{RULE_RIM, "wins", STICKS, NOT_MOVED, NULL},
	{RULE_RIM, "loses", STEPS, ONE_LONG, NULL},
	{RULE_RIM, "corners", PAST_CORNER, CUTS_IN_PASSING, NULL},
	{RULE_HOME, "stop", ON_HOME, FINISHES_ON_HOME, NULL},
	{RULE_HOME, "one-past", EXACT_FINISH, ONE_SHORT, NULL},
	{RULE_FINISHED, "more-throws", AFTER_FINISH, NO_WIN, NULL},
	{RULE_EXTRA, "wins", EXTRA_THROW, ONE_SHORT, NULL},
	{RULE_EXTRA, "loses", EXTRA_THROW, ONE_LONG, NULL},
	{RULE_EXTRA, "throw", EXTRA_THROW, EARNS_LESS, NULL},
	{RULE_EXTRA, "lines", PAST_TEN_LINES, TEN_LINES, NULL},
	{RULE_SECOND_FORK, "wins", FROM_LATER_CORNER, LONGER_WAY, NULL},
	{RULE_SECOND_FORK, "loses", FROM_LATER_CORNER, SHORTER_WAY, NULL},
	{RULE_FIRST_FORK, "wins", FROM_FIRST_CORNER, LONGER_WAY, NULL},
	{RULE_FIRST_FORK, "loses", FROM_FIRST_CORNER, SHORTER_WAY, NULL},
	{RULE_FIRST_FORK, "joins-wins", JOINS_RIM, LONGER_WAY, NULL},
	{RULE_FIRST_FORK, "joins-loses", JOINS_RIM, SHORTER_WAY, NULL},
	{RULE_CENTRE, "wins", FROM_CENTRE, LONGER_WAY, NULL},
	{RULE_CENTRE, "loses", FROM_CENTRE, SHORTER_WAY, NULL},
	{RULE_LAST_CORNER, "wins", FROM_LAST_CORNER, LONGER_WAY, NULL},
	{RULE_LAST_CORNER, "loses", FROM_LAST_CORNER, SHORTER_WAY, NULL},
	{RULE_MID_TURN, "fork", FORK_IN_MID_TURN, IGNORES_FORK, NULL},
	{0},
};

static const Slips OTHER_SLIPS[] = {NOT_MOVED, ONE_SHORT, ONE_LONG, IGNORES_FORK, CUTS_IN_PASSING,
	PASSES_CENTRE_HOMEWARD, LEAVES_CENTRE_SIDEWAYS, SPOKE_ENDS_GAME, 0};

enum { LINE_BYTES = STICKS_IN_A_THROW + 1 };

/* Fair sticks nearly always win, so most throws here are short. */
static void generate(const Variant *variant, Random *random, int level, Text *text) {
	enum { LEAST_DO_PERCENT = 30, MOST_DO_PERCENT = 95 };
	enum { MOST_EXTRA_PERCENT = 25, MOST_EXTRA_PERCENT_IF_SMALL = 10 };
	(void)variant;
	const int most_percent = level == ANY_SIZE ? MOST_EXTRA_PERCENT : MOST_EXTRA_PERCENT_IF_SMALL;
	const int do_percent = random_between(random, LEAST_DO_PERCENT, MOST_DO_PERCENT);
	const int extra_percent = random_between(random, 0, most_percent);
	int turns = 0;
	int spare_lines = MOST_LINES - TURNS;
	while (turns < TURNS) {
		int steps = DO;
		if (!random_chance(random, do_percent))
			steps = random_between(random, GAE, GEOL);
		if (spare_lines > 0 && random_chance(random, extra_percent)) {
			steps = random_between(random, YUT, MO);
			spare_lines--;
		} else {
			turns++;
		}
		yut_add_sticks(text, random, steps, FLAT_SIDE, ROUND_SIDE);
	}
}

static void draft(const Variant *variant, Random *random, const Rung *rung, Text *text) {
	(void)rung;
	generate(variant, random, 0, text);
}

/* Puts in, takes out or changes a few lines. */
static void vary(const Variant *variant, Random *random, const char *text, Text *varied) {
	enum { MOST_CHANGES = 3, SHORT_PERCENT = 70 };
	(void)variant;
	Text line = {0};
	Text earlier = {0};
	text_set(varied, text);
	const int changes = random_between(random, 1, MOST_CHANGES);
	for (int i = 0; i < changes; i++) {
		const bool is_short = random_chance(random, SHORT_PERCENT);
		const int steps = random_between(random, DO, is_short ? GEOL : MO);
		text_clear(&line);
		yut_add_sticks(&line, random, steps, FLAT_SIDE, ROUND_SIDE);
		text_copy(&earlier, varied);
		text_clear(varied);
		vary_lines(random, text_of(&earlier), text_of(&line), varied);
	}
	text_free(&line);
	text_free(&earlier);
}

/* Drops a line, or makes it a throw of one step. */
static bool simplify(const char *text, int step, Text *simpler) {
	const int lines = count_lines(text);
	if (step >= lines)
		return drop_lines(text, 0, step - lines, simpler);
	text_set(simpler, text);
	memcpy(simpler->bytes + step * LINE_BYTES, "0111", STICKS_IN_A_THROW);
	return true;
}

/* Fewer lines, then fewer steps. */
static long size(const Variant *variant, const char *text) {
	enum { SIZE_OF_A_LINE = 1000 }; /* more than the steps of any case */
	(void)variant;
	Scan scan = {text, true};
	long total = 0;
	int fallen = 0;
	while (scan.good && *scan.at)
		total += SIZE_OF_A_LINE + yut_scan_sticks(&scan, FLAT_SIDE, ROUND_SIDE, &fallen);
	return total;
}

static long case_lines(const char *text) {
	Scan scan = {text, true};
	long lines = 0;
	int turns = 0;
	while (turns < TURNS && scan.good) {
		int fallen = 0;
		const int steps = yut_scan_sticks(&scan, FLAT_SIDE, ROUND_SIDE, &fallen);
		lines++;
		if (ends_turn(steps))
			turns++;
	}
	return lines;
}

static bool is_result(const char *line) {
	return starts_with(line, "WIN\n") || starts_with(line, "LOSE\n");
}

static const Ladder LADDER = {
	.rules = RULES,
	.rungs = RUNGS,
	.other_slips = OTHER_SLIPS,
	.most_moves = 16,
	.draft = draft,
};

const Game SOLO_GAME = {
	.name = "solo-yut",
	.play = play_solo_yut,
	.model_files = "yut-board.c yut-play.c solo-yut.c",
	.mistakes = MISTAKES,
	.ladder = &LADDER,
	.generate = generate,
	.levels = 1,
	.random_checks = 100,
	.vary = vary,
	.size = size,
	.simplify = simplify,
	.case_lines = case_lines,
	.cases_per_run = 1,
	.answer_lines = 1,
	.could_be_answer = is_result,
	.trace = {.keys = {"turn"},
		.counted = {"turn"},
		.format = "turn=%d walk=%s",
		.values = "turn, stations",
		.legend = MESSAGE("stations is the way from first to last, as in R4,R5,R6")},
};
