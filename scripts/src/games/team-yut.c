/* 15778: two teams on the square, answered with a picture. */
#include "yut.h"

#include <stdlib.h>

enum { HOME_UNDRAWN = FIRST_OWN_MISTAKE };

#define NO_JOIN                                                                                    \
	"no-join",                                                                                     \
		"your diagonal does not join the rim at the bottom left corner; S3a leads to R15, the "    \
		"same station as on the rim"
#define HOME                                                                                       \
	"home-is-off-the-board",                                                                       \
		"you leave a piece on home undrawn or uncaught; it is on the board until it goes past "    \
		"home"

static const Mistake MISTAKES[] = {
	{SPOKE_SKIPS_CORNER, NO_JOIN, NULL},
	{SPOKE_ENDS_GAME, NO_JOIN, NULL},
	{CORNER_KEPT_APART, NO_JOIN, NULL},
	{LAST_SIDE_KEPT_APART, NO_JOIN, NULL},
	{HOME_UNDRAWN, HOME, NULL},
	{HOME_UNCAUGHT, HOME, NULL},
	{HOME_UNDRAWN | HOME_UNCAUGHT, HOME, NULL},
	{STACK_SPLITS, "stack-splits",
		"you move only the piece that is named; its whole stack goes with it", NULL},
	{START_IS_A_STACK, "start-is-a-stack",
		"you move the pieces at start together; they enter one at a time", NULL},
	{0, NULL, NULL, NULL},
};

enum { SIZE = 32, WIDTH = SIZE + 1, PIECES = 4, HOME_STATION = 20 };

static const char *const EMPTY_BOARD[SIZE] = {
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

static const char LETTERS[] = "ABCDabcd";

/* Where a station's block begins in the picture's text. */
static int offset_of(Station at) {
	const int along = 6 * ((at.number + 4) % 5 + 1);
	const int inward = at.kind == 'a' ? 5 : 10;
	if (at.kind == 'C')
		return 15 * WIDTH + 15;
	if (at.kind != 'R')
		return (at.number <= 2 ? inward : 30 - inward) * WIDTH +
			(at.number % 4 >= 2 ? inward : 30 - inward);
	if (at.number <= 5)
		return (30 - along) * WIDTH + 30;
	if (at.number <= 10)
		return 30 - along;
	return at.number <= 15 ? along * WIDTH : 30 * WIDTH + along;
}

static void draw(const Yut *game, Text *picture) {
	text_clear(picture);
	for (int row = 0; row < SIZE; row++)
		text_add(picture, "%s\n", EMPTY_BOARD[row]);
	for (int i = 0; i < 2 * PIECES; i++) {
		const int piece = i % PIECES;
		const Station at = yut_station(game, 1 + i / PIECES, 1 + piece);
		const bool hidden = at.number == HOME_STATION && game->mistakes & HOME_UNDRAWN;
		if (at.kind != 's' && at.kind != 'e' && !hidden)
			picture->bytes[offset_of(at) + piece / 2 * WIDTH + piece % 2] = LETTERS[i];
	}
}

/* False if the piece is at end. */
static bool move(Yut *game, int letter, int steps) {
	game->player = 1 + letter / PIECES;
	const int piece = 1 + letter % PIECES;
	if (!yut_may_name(game, piece, steps))
		return false;
	yut_move(game, piece, steps);
	return true;
}

static Outcome play(const Rules *rules, const char *text, Mistakes mistakes, Text *answer) {
	(void)rules;
	static Yut game;
	yut_start(&game, 4, 2, PIECES);
	game.mistakes = mistakes;
	Scan scan = {text, true};
	bool legal = true;
	for (int left = scan_number(&scan, 1, INT32_MAX, '\n'); left > 0 && scan.good; left--) {
		int letter = 0;
		while (LETTERS[letter] && !scan_if(&scan, (char[]){LETTERS[letter], ' ', '\0'}))
			letter++;
		const int steps = yut_scan_sticks(&scan, 'F', 'B');
		if (!LETTERS[letter])
			return ILLEGAL;
		legal &= move(&game, letter, steps);
	}
	draw(&game, answer);
	if (mistakes)
		return legal ? ANSWERED : UNFORESEEN;
	return legal && scan_is_done(&scan) ? ANSWERED : ILLEGAL;
}

static const int MOST_MOVES[] = {3, 6, 12};

/* With few pieces in play, they go far and meet often. */
static void generate(const Rules *rules, Random *random, int level, Text *text) {
	(void)rules;
	static Yut game;
	yut_start(&game, 4, 2, PIECES);
	const int most = level == ANY_SIZE ? 12 << random_between(random, 0, 3) : MOST_MOVES[level];
	const int wanted = random_between(random, 1, most);
	const int in_play = random_between(random, 1, PIECES);
	Text moves = {0};
	int count = 0;
	for (int tries = 0; tries < wanted; tries++) {
		const int team = random_between(random, 0, 1);
		const int letter = team * PIECES + random_between(random, 0, in_play - 1);
		const int steps = random_chance(random, 25) ? MO : random_between(random, DO, MO);
		if (!move(&game, letter, steps))
			continue;
		text_add(&moves, "%c ", LETTERS[letter]);
		yut_add_sticks(&moves, random, steps, 'F', 'B');
		count++;
	}
	text_add(text, "%d\n%s", count, text_of(&moves));
	text_free(&moves);
}

static bool simplify(const char *text, int step, Text *simpler) {
	Text moves = {0};
	const bool more = drop_lines(next_line(text), 0, step, &moves);
	text_add(simpler, "%d\n%s", count_lines(text_of(&moves)), text_of(&moves));
	text_free(&moves);
	return more;
}

static long case_lines(const char *text) { return 1 + strtol(text, NULL, 10); }

const Game TEAM_YUT_GAME = {
	.name = "team-yut",
	.play = play,
	.mistakes = MISTAKES,
	.generate = generate,
	.levels = COUNT(MOST_MOVES),
	.samples = 5000,
	.size = size_in_lines,
	.simplify = simplify,
	.case_lines = case_lines,
	.cases_per_run = 1,
	.answer_lines = SIZE,
	.comparison = BY_LINES,
	.trace = {.keys = {"move"},
		.keys_are_unique = true,
		.format = "move=%d walk=%s",
		.values = "number, stations"},
};
