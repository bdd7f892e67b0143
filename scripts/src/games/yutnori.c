/* Yut from a script: a header with three settings, then one entry to a line. */
#include "yut.h"

#include <string.h>

#define CENTRE                                                                                     \
	"wrong-way-from-centre",                                                                       \
		"you take the wrong way out of the centre; a move that starts there heads for home, and "  \
		"one in passing for the corner before home (on the square, straight on)"
#define PASSING                                                                                    \
	"cuts-in-passing",                                                                             \
		"you take a short cut in passing; only a move that starts on the corner turns inward"
#define RETRACE                                                                                    \
	"backdo-does-not-retrace",                                                                     \
		"your back-do does not retrace the stack's route; it undoes the last step walked, as "     \
		"often as need be"

static const Mistake MISTAKES[] = {
	{FINISHES_ON_HOME, "finishes-on-home", FINISHES_ON_HOME_CAUSE, NULL},
	{CUTS_IN_PASSING, PASSING, NULL},
	{CUTS_IN_PASSING | PASSES_CENTRE_HOMEWARD, PASSING, NULL},
	{PASSES_CENTRE_HOMEWARD, CENTRE, NULL},
	{LEAVES_CENTRE_SIDEWAYS, CENTRE, NULL},
	{PASSES_CENTRE_HOMEWARD | LEAVES_CENTRE_SIDEWAYS, CENTRE, NULL},
	{SQUARE_LIKE_THE_REST, CENTRE, NULL},
	{SQUARE_LIKE_THE_REST | LEAVES_CENTRE_SIDEWAYS, CENTRE, NULL},
	{KEEPS_LINE_AT_CENTRE, CENTRE, NULL},
	{ONE_EXTRA_THROW, "one-extra-throw",
		"you give one extra throw for a capture by yut or mo; it earns two", NULL},
	{BACKS_ALONG_RIM, RETRACE, NULL},
	{BACKS_ALONG_RIM | BACKS_TO_FIRST_SPOKE, RETRACE, NULL},
	{BACKS_ALONG_RIM | BACKS_TO_LAST_SPOKE, RETRACE, NULL},
	{BACKS_TO_FIRST_SPOKE, RETRACE, NULL},
	{REMEMBERS_ONE_STEP, RETRACE, NULL},
	{0, NULL, NULL, NULL},
};

enum { USUAL_SIDES = 6, MOST_HELD = 1000 };

static bool is_void(const Yut *game, int result) {
	bool void_backdo = result == BACKDO;
	for (int piece = 1; piece <= game->pieces; piece++)
		void_backdo &= strchr("se", yut_station(game, game->player, piece).kind) != NULL;
	return void_backdo;
}

static void start(Yut *game, Scan *scan) {
	scan_literal(scan, "yutnori sides=");
	const int sides = scan_number(scan, 4, 8, ' ');
	scan_literal(scan, "players=");
	const int players = scan_number(scan, 2, 4, ' ');
	scan_literal(scan, "pieces=");
	yut_start(game, sides, players, scan_number(scan, 2, 5, '\n'));
}

/* False if the entry is misspelt, or not allowed now. */
static bool play_entry(Yut *game, Scan *scan) {
	const bool used = scan_if(scan, "use ");
	int result = 0;
	while (result < THROW_KINDS && !scan_if(scan, THROW_NAMES[result]))
		result++;
	int piece = DEFAULT_PIECE;
	if (!used && scan_if(scan, " hold\n"))
		piece = KEEP;
	else if (scan_if(scan, " "))
		piece = scan_number(scan, 1, game->pieces, '\n');
	else
		scan_literal(scan, "\n");

	const int index = yut_oldest_held(game, result);
	if (!scan->good || result == THROW_KINDS || (used ? index < 0 : game->owed == 0))
		return false;
	if (piece == KEEP ? game->held_count == MOST_HELD
					  : is_void(game, result) != (piece == DEFAULT_PIECE))
		return false;
	if (piece > 0 && !yut_may_name(game, piece, result))
		return false;
	if (used)
		yut_use(game, index, piece);
	else
		yut_throw(game, result, piece);
	return true;
}

static Outcome play(const Rules *rules, const char *text, Mistakes mistakes, Text *answer) {
	(void)rules;
	static Yut game;
	Scan scan = {text, true};
	start(&game, &scan);
	game.mistakes = mistakes;
	while (scan.good && *scan.at && !game.winner)
		scan.good = play_entry(&game, &scan);
	yut_answer(&game, answer);
	if (mistakes) /* the script need not fit the mistaken game */
		return scan.good ? ANSWERED : UNFORESEEN;
	return scan_is_done(&scan) ? ANSWERED : ILLEGAL;
}

static int choose_piece(const Yut *game, Random *random, int result) {
	if (is_void(game, result))
		return DEFAULT_PIECE;
	int piece = random_chance(random, 50) ? 1 : random_between(random, 1, game->pieces);
	while (!yut_may_name(game, piece, result))
		piece = piece % game->pieces + 1;
	return piece;
}

static void add_entry(const Rules *rules, const Yut *game, Random *random, Text *text) {
	static const int RESULTS[] = {BACKDO, BACKDO, DO, GAE, GEOL, GEOL, YUT, MO, MO, MO};
	int result = RESULTS[random_between(random, 0, COUNT(RESULTS) - 1)];
	const bool uses = game->held_count > 0 && (game->owed == 0 || random_chance(random, 40));
	if (uses)
		result = game->held[random_between(random, 0, game->held_count - 1)];
	text_add(text, "%s%s", uses ? "use " : "", THROW_NAMES[result]);

	const int piece = choose_piece(game, random, result);
	if (rules->holds && !uses && random_chance(random, 30))
		text_add(text, " hold");
	else if (piece != DEFAULT_PIECE)
		text_add(text, " %d", piece);
	text_add(text, "\n");
}

static const int MOST_ENTRIES[] = {3, 6, 10, 20};

static void generate(const Rules *rules, Random *random, int level, Text *text) {
	static Yut game;
	const bool small = level != ANY_SIZE;
	const int sides = rules->sides ? rules->sides : random_between(random, 4, USUAL_SIDES);
	const int players = random_between(random, 2, small ? 2 : 4);
	yut_start(&game, sides, players, random_between(random, 2, small ? 2 : 5));
	text_add(text, "yutnori sides=%d players=%d pieces=%d\n", sides, players, game.pieces);

	int entries = small ? MOST_ENTRIES[level] : 10 << random_between(random, 0, 4);
	for (entries = random_between(random, 1, entries); entries > 0 && !game.winner; entries--) {
		const size_t start_of_entry = text->length;
		add_entry(rules, &game, random, text);
		play_entry(&game, &(Scan){text_of(text) + start_of_entry, true});
	}
}

static bool suits(const Rules *rules, const char *text) {
	const int sides = text[strlen("yutnori sides=")] - '0';
	const bool right_board = rules->sides ? sides == rules->sides : sides <= USUAL_SIDES;
	return right_board && count_lines(text) > 1 && (rules->holds || !strstr(text, "hold"));
}

static bool simplify(const char *text, int step, Text *simpler) {
	return drop_lines(text, 1, step, simpler);
}

/* A script with no entries shows nothing. */
static long size(const Rules *rules, const char *text) {
	return count_lines(text) > 1 ? size_in_lines(rules, text) : INT32_MAX;
}

const Game YUTNORI_GAME = {
	.name = "yutnori",
	.play = play,
	.mistakes = MISTAKES,
	.generate = generate,
	.levels = COUNT(MOST_ENTRIES),
	.samples = 4000,
	.suits = suits,
	.size = size,
	.simplify = simplify,
	.reads_header = true,
	.cases_per_run = 1,
	.answer_lines = 1,
	.trace = {.keys = {"player"},
		.idle = {" void", " held"},
		.format = "player=%d throw=%s walk=%s",
		.values = "player, name, stations"},
};
