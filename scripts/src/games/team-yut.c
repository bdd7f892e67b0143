/* 15778: two teams on the square, answered with a picture. */
#include "games.h"
#include "yut.h"

enum { PICTURE_SIZE = 32, TEAMS = 2, TEAM_SIZE = 4 };
enum { FLAT_SIDE = 'F', ROUND_SIDE = 'B' }; /* of a stick */

enum { WIDTH = PICTURE_SIZE + 1 }; /* with the line end */

/* In the picture a station is a square block, with a slot for each piece of a team. The others are
 * rows or columns at which blocks begin, and the distances between them. */
enum { BLOCK_SIZE = 2, RIM_GAP = 6, SPOKE_GAP = 5, MIDDLE = 15, FAR_EDGE = 30 };

static const char *const EMPTY_BOARD[PICTURE_SIZE] = {
	"..----..----..----..----..----..",
	"..    ..    ..    ..    ..    ..",
	"| \\                          / |",
	"|  \\                        /  |",
	"|   \\                      /   |",
	"|    ..                  ..    |",
	"..   ..                  ..   ..",
	"..     \\                /     ..",
	"|       \\              /       |",
	"|        \\            /        |",
	"|         ..        ..         |",
	"|         ..        ..         |",
	"..          \\      /          ..",
	"..           \\    /           ..",
	"|             \\  /             |",
	"|              ..              |",
	"|              ..              |",
	"|             /  \\             |",
	"..           /    \\           ..",
	"..          /      \\          ..",
	"|         ..        ..         |",
	"|         ..        ..         |",
	"|        /            \\        |",
	"|       /              \\       |",
	"..     /                \\     ..",
	"..   ..                  ..   ..",
	"|    ..                  ..    |",
	"|   /                      \\   |",
	"|  /                        \\  |",
	"| /                          \\ |",
	"..    ..    ..    ..    ..    ..",
	"..----..----..----..----..----..",
};

static const char TEAM_LETTERS[] = "ABCDabcd";

static int offset_at(int row, int column) { return row * WIDTH + column; }

/* The rim goes anticlockwise from the bottom right. */
static int offset_on_rim(int number) {
	enum { RIGHT_SIDE, TOP_SIDE, LEFT_SIDE };
	const int side = (number - 1) / SIDE_STEPS;
	const int along = RIM_GAP * (number - side * SIDE_STEPS);
	switch (side) {
	case RIGHT_SIDE:
		return offset_at(FAR_EDGE - along, FAR_EDGE);
	case TOP_SIDE:
		return offset_at(0, FAR_EDGE - along);
	case LEFT_SIDE:
		return offset_at(along, 0);
	default:
		return offset_at(FAR_EDGE, along);
	}
}

static int offset_on_spoke(Station at) {
	enum { TOP_RIGHT = 1, TOP_LEFT, BOTTOM_LEFT };
	const int low = at.kind == OUTER ? SPOKE_GAP : 2 * SPOKE_GAP;
	const int high = FAR_EDGE - low;
	switch (at.number) {
	case TOP_RIGHT:
		return offset_at(low, high);
	case TOP_LEFT:
		return offset_at(low, low);
	case BOTTOM_LEFT:
		return offset_at(high, low);
	default:
		return offset_at(high, high);
	}
}

/* Where a station's block begins in the picture's text. */
static int offset_of(Station at) {
	if (at.kind == CENTRE)
		return offset_at(MIDDLE, MIDDLE);
	if (at.kind == RIM)
		return offset_on_rim(at.number);
	return offset_on_spoke(at);
}

static int team_of(int letter) { return 1 + letter / TEAM_SIZE; }
static int piece_of(int letter) { return 1 + letter % TEAM_SIZE; }

static void draw(const Yut *game, Text *picture) {
	text_clear(picture);
	for (int row = 0; row < PICTURE_SIZE; row++) {
		text_put(picture, EMPTY_BOARD[row], PICTURE_SIZE);
		text_put(picture, "\n", 1);
	}
	for (int letter = 0; letter < TEAMS * TEAM_SIZE; letter++) {
		const Station at = shown_station(game, team_of(letter), piece_of(letter));
		const int slot = letter % TEAM_SIZE;
		const int within_block = offset_at(slot / BLOCK_SIZE, slot % BLOCK_SIZE);
		if (yut_is_on_board(at))
			picture->bytes[offset_of(at) + within_block] = TEAM_LETTERS[letter];
	}
}

/* `letter` is an index of TEAM_LETTERS. False if that piece is at end. */
static bool move_team_piece(Yut *game, int letter, int steps) {
	game->player = team_of(letter);
	if (!yut_may_name(game, piece_of(letter), steps))
		return false;
	yut_move(game, (Choice){.result = steps, .piece = piece_of(letter)});
	return true;
}

/* Reads a piece's letter and the blank after it. Returns its index, or NONE. */
static int read_letter(Scan *scan) {
	for (int letter = 0; letter < TEAMS * TEAM_SIZE; letter++) {
		const char word[] = {TEAM_LETTERS[letter], ' ', '\0'};
		if (scan_if(scan, word))
			return letter;
	}
	return NONE;
}

static Outcome play_team_yut(const Variant *variant, const char *text, Watch *watch, Text *answer) {
	(void)variant;
	Yut game;
	yut_start(&game, SQUARE, TEAMS, TEAM_SIZE, watch);
	Scan scan = {text, true};
	bool all_could_move = true;
	const int count = scan_number(&scan, 1, INT32_MAX, '\n');
	while (watch->moves < count && scan.good) {
		const int letter = read_letter(&scan);
		if (letter == NONE)
			return ILLEGAL;
		int fallen = 0;
		const int steps = yut_scan_sticks(&scan, FLAT_SIDE, ROUND_SIDE, &fallen);
		game.extra_slips = encounter_if(steps > DO, watch, STICKS, fallen);
		const bool has_moved = move_team_piece(&game, letter, steps);
		if (!has_moved)
			all_could_move = false;
		watch->moves++;
	}
	draw(&game, answer);
	if (watch->count > 0)
		return all_could_move ? ANSWERED : UNFORESEEN;
	if (!all_could_move || !scan_is_done(&scan))
		return ILLEGAL;
	return ANSWERED;
}

/* == The row == */

static const char NO_JOIN_CAUSE[] = MESSAGE(
	"your diagonal does not join the rim at the bottom left corner; S3a leads to R15, the same "
	"station as on the rim");
static const char HOME_CAUSE[] = MESSAGE(
	"you leave a piece on home undrawn or uncaught; it is on the board until it goes past home");

static const Mistake MISTAKES[] = {
	{.slips = SPOKE_SKIPS_CORNER, .name = "no-join", .cause = NO_JOIN_CAUSE},
	{.slips = SPOKE_ENDS_GAME, .name = "no-join", .cause = NO_JOIN_CAUSE},
	{.slips = CORNER_KEPT_APART, .name = "no-join", .cause = NO_JOIN_CAUSE},
	{.slips = LAST_SIDE_KEPT_APART, .name = "no-join", .cause = NO_JOIN_CAUSE},
	{.slips = UNSHOWN, .name = "home-is-off-the-board", .cause = HOME_CAUSE, .where = BIT(ON_HOME)},
	{.slips = NO_CAPTURE,
		.name = "home-is-off-the-board",
		.cause = HOME_CAUSE,
		.where = BIT(ON_HOME)},
	{.slips = UNSHOWN | NO_CAPTURE,
		.name = "home-is-off-the-board",
		.cause = HOME_CAUSE,
		.where = BIT(ON_HOME)},
	{.slips = NO_CAPTURE,
		.name = "no-capture-on-centre",
		.cause = MESSAGE("you do not capture on the centre; it is one station, like any other"),
		.where = BIT(CAPTURE),
		.places = BIT(CENTRE_PLACE)},
	{.slips = NO_CAPTURE,
		.name = "two-centres",
		.cause = MESSAGE("you do not capture on the centre if the pieces came by different "
						 "diagonals; it is one station"),
		.where = BIT(CAPTURE_OF_OTHER_ROUTE),
		.places = BIT(CENTRE_PLACE)},
	{.slips = STACK_SPLITS,
		.name = "stack-splits",
		.cause = MESSAGE("you move only the piece that is named; its whole stack goes with it")},
	{.slips = START_IS_A_STACK,
		.name = "start-is-a-stack",
		.cause = MESSAGE("you move the pieces at start together; they enter one at a time")},
	{0},
};

enum {
	RULE_PICTURE,
	RULE_THROW,
	RULE_RIM,
	RULE_FORK,
	RULE_CENTRE,
	RULE_JOIN,
	RULE_HOME,
	RULE_FINISH,
	RULE_STACK,
	RULE_CAPTURE
};

static const Rule RULES[] = {
	{MESSAGE("picture"),
		MESSAGE("pieces enter one at a time; in a station's block A is top left, B top right, C "
				"bottom left and D bottom right"),
		false},
	{MESSAGE("throw"), MESSAGE("a throw moves as many steps as it has Fs, and BBBB moves five"),
		false},
	{MESSAGE("rim"),
		MESSAGE("the rim goes anticlockwise from the bottom right; a corner that is only passed is "
				"no fork, nor is R15"),
		false},
	{MESSAGE("fork"), MESSAGE("a move that starts on R5 or R10 turns into the diagonal"), false},
	{MESSAGE("centre"),
		MESSAGE("a move that passes the centre goes straight on, and one that starts there heads "
				"for home"),
		false},
	{MESSAGE("join"), MESSAGE("the diagonal from R5 joins the rim at R15, and goes on along it"),
		false},
	{MESSAGE("home"), MESSAGE("a piece that stops on home is still on the board"), false},
	{MESSAGE("finish"), MESSAGE("a piece that goes past home leaves the board, and is not drawn"),
		false},
	{MESSAGE("stack"),
		MESSAGE("pieces of one team that stop on the same station move together from then on"),
		false},
	{MESSAGE("capture"),
		MESSAGE("stopping on the other team's pieces, on any station, sends them all back to "
				"start, singly"),
		false},
	{0},
};

static const Rung RUNGS[] = {
	{RULE_PICTURE, "slots", PIECE_SHOWN, UNSHOWN, NULL},
	{RULE_THROW, "sticks", STICKS, ONE_SHORT, NULL},
	{RULE_RIM, "stations", ON_RIM, UNSHOWN, NULL},
	{RULE_RIM, "onward", FROM_RIM, ONE_SHORT, NULL},
	{RULE_RIM, "corners", PAST_CORNER, CUTS_IN_PASSING, NULL},
	{RULE_RIM, "last-corner", FROM_LAST_CORNER, ONE_SHORT, NULL},
	{RULE_FORK, "first", FROM_FIRST_CORNER, IGNORES_FORK, NULL},
	{RULE_FORK, "second", FROM_LATER_CORNER, IGNORES_FORK, NULL},
	{RULE_FORK, "stations", ON_WAY_IN, UNSHOWN, NULL},
	{RULE_FORK, "onward", FROM_WAY_IN, NOT_MOVED, NULL},
	{RULE_CENTRE, "stop", ON_CENTRE, UNSHOWN, NULL},
	{RULE_CENTRE, "leave", FROM_CENTRE, LEAVES_CENTRE_SIDEWAYS, NULL},
	{RULE_CENTRE, "pass", PAST_CENTRE, ONE_SHORT, NULL},
	{RULE_CENTRE, "stations", ON_WAY_OUT, UNSHOWN, NULL},
	{RULE_CENTRE, "onward", FROM_WAY_OUT, NOT_MOVED, NULL},
	{RULE_JOIN, "rim", JOINS_RIM, ONE_SHORT, NULL},
	{RULE_HOME, "stop", ON_HOME, UNSHOWN, NULL},
	{RULE_FINISH, "past", FINISH, NOT_MOVED, NULL},
	{RULE_FINISH, "one-past", EXACT_FINISH, ONE_SHORT, NULL},
	{RULE_STACK, "join", JOINS_STACK, CAPTURES_OWN, NULL},
	{RULE_STACK, "move", MOVES_STACK, STACK_SPLITS, NULL},
	{RULE_STACK, "routes", JOINS_OTHER_ROUTE, CAPTURES_OWN, NULL},
	{RULE_STACK, "onward", AFTER_JOINING, ONE_SHORT, NULL},
	{RULE_STACK, "finish", FINISHES_STACK, STACK_SPLITS, NULL},
	{RULE_CAPTURE, "stations", CAPTURE, NO_CAPTURE, NULL},
	{RULE_CAPTURE, "of-a-stack", CAPTURE_OF_STACK, CAPTURES_ONE, NULL},
	{RULE_CAPTURE, "by-a-stack", CAPTURE_BY_STACK, NO_CAPTURE, NULL},
	{RULE_CAPTURE, "routes", CAPTURE_OF_OTHER_ROUTE, NO_CAPTURE, NULL},
	{RULE_CAPTURE, "enter-again", ENTERS_AGAIN, START_IS_A_STACK, NULL},
	{RULE_CAPTURE, "second-try", AFTER_CAPTURE, ONE_SHORT, NULL},
	{RULE_CAPTURE, "passing", PAST_PIECE, NOT_MOVED, NULL},
	{0},
};

static const Slips OTHER_SLIPS[] = {NOT_MOVED, ONE_SHORT, ONE_LONG, IGNORES_FORK,
	PASSES_CENTRE_HOMEWARD, SQUARE_LIKE_THE_REST, KEEPS_LINE_AT_CENTRE, FINISHES_ON_HOME,
	STACK_SPLITS, START_IS_A_STACK, CAPTURES_ONE, 0};

static const int MOST_MOVES[] = {3, 6, 12}; /* at each level */

static int choose_most_moves(Random *random, int level) {
	static const int AT_ANY_SIZE[] = {12, 24, 48, 96};
	if (level == ANY_SIZE)
		return AT_ANY_SIZE[random_between(random, 0, COUNT(AT_ANY_SIZE) - 1)];
	return MOST_MOVES[level];
}

static void add_move(Text *moves, Random *random, int letter, int steps) {
	text_add(moves, "%c ", TEAM_LETTERS[letter]);
	yut_add_sticks(moves, random, steps, FLAT_SIDE, ROUND_SIDE);
}

/* Adds the count of the moves, and then the moves. */
static void add_counted(Text *text, const Text *moves) {
	text_add(text, "%d\n%s", count_lines(text_of(moves)), text_of(moves));
}

/* With few pieces in play, they go far and often land together. */
static void generate(const Variant *variant, Random *random, int level, Text *text) {
	enum { MO_PERCENT = 25 }; /* on top of its fair share */
	(void)variant;
	Yut game;
	Watch watch = {0};
	yut_start(&game, SQUARE, TEAMS, TEAM_SIZE, &watch);
	const int most = choose_most_moves(random, level);
	const int tries = random_between(random, 1, most);
	const int in_play = random_between(random, 1, TEAM_SIZE);
	Text moves = {0};
	for (int i = 0; i < tries; i++) {
		const int team = random_between(random, 0, TEAMS - 1);
		const int letter = team * TEAM_SIZE + random_between(random, 0, in_play - 1);
		int steps = MO;
		if (!random_chance(random, MO_PERCENT))
			steps = random_between(random, DO, MO);
		const bool has_moved = move_team_piece(&game, letter, steps);
		if (has_moved)
			add_move(&moves, random, letter, steps);
	}
	add_counted(text, &moves);
	text_free(&moves);
}

static void draft(const Variant *variant, Random *random, const Rung *rung, Text *text) {
	(void)rung;
	generate(variant, random, random_between(random, 0, COUNT(MOST_MOVES) - 1), text);
}

/* Changes a line, or lets one piece make a few more moves. */
static void vary(const Variant *variant, Random *random, const char *text, Text *varied) {
	enum { MORE_MOVES_PERCENT = 50, MOST_NEW_MOVES = 4 };
	(void)variant;
	const int letter = random_between(random, 0, TEAMS * TEAM_SIZE - 1);
	const bool makes_more_moves = random_chance(random, MORE_MOVES_PERCENT);
	Text moves = {0};
	if (makes_more_moves) {
		text_set(&moves, next_line(text));
		const int count = random_between(random, 1, MOST_NEW_MOVES);
		for (int i = 0; i < count; i++)
			add_move(&moves, random, letter, random_between(random, DO, MO));
	} else {
		Text line = {0};
		add_move(&line, random, letter, random_between(random, DO, MO));
		vary_lines(random, next_line(text), text_of(&line), &moves);
		text_free(&line);
	}
	add_counted(varied, &moves);
	text_free(&moves);
}

static bool simplify(const char *text, int step, Text *simpler) {
	Text moves = {0};
	const bool has_dropped = drop_lines(next_line(text), 0, step, &moves);
	add_counted(simpler, &moves);
	text_free(&moves);
	return has_dropped;
}

static long case_lines(const char *text) { return 1 + strtol(text, NULL, 10); }
static bool is_picture_line(const char *line) { return line_length(line) == PICTURE_SIZE; }

static const Ladder LADDER = {
	.rules = RULES,
	.rungs = RUNGS,
	.other_slips = OTHER_SLIPS,
	.most_moves = 40,
	.draft = draft,
};

const Game TEAM_GAME = {
	.name = "team-yut",
	.play = play_team_yut,
	.model_files = "yut-board.c yut-play.c team-yut.c",
	.mistakes = MISTAKES,
	.ladder = &LADDER,
	.generate = generate,
	.levels = COUNT(MOST_MOVES),
	.random_checks = 40,
	.vary = vary,
	.size = size_in_lines,
	.simplify = simplify,
	.case_lines = case_lines,
	.cases_per_run = 1,
	.answer_lines = PICTURE_SIZE,
	.comparison = BY_LINES,
	.could_be_answer = is_picture_line,
	.trace = {.keys = {"move"},
		.keys_are_unique = true,
		.counted = {"move"},
		.format = "move=%d walk=%s",
		.values = "number, stations",
		.legend = MESSAGE("stations is the way from first to last, as in R4,R5,R6")},
};
