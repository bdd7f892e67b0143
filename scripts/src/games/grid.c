/* The stacking game (17837 and 17780), with an array for each cell. */
#include "board.h"

#include <stdlib.h>
#include <string.h>

enum {
	PLAYS_1001 = 1 << 0,
	STOPS_AT_999 = 1 << 1,
	STOPS_AT_998 = 1 << 2,
	STOPS_AT_500 = 1 << 3,
	STOPS_AT_100 = 1 << 4,
	NO_LIMIT = 1 << 5,
	PRINTS_1001 = 1 << 6,
	COUNTS_FROM_2 = 1 << 7,
	COUNTS_FROM_0 = 1 << 8,
	OTHER_RULE = 1 << 9,
	RED_AFTER_BOUNCE = 1 << 10,
	REVERSES_DESTINATION = 1 << 11,
	RED_UNDERNEATH = 1 << 12,
	RED_ONLY_FROM_BOTTOM = 1 << 13,
	RIDERS_TURN = 1 << 14,
	STUCK_KEEPS_DIRECTION = 1 << 15,
	EDGE_BEHIND_BLUE = 1 << 16,
	EXACTLY_FOUR = 1 << 17,
	CHECKS_EVERY_CELL = 1 << 18, /* harmless by itself */
	CHECKS_AFTER_TURN = 1 << 19,
	NO_CHECK_AFTER_EDGE = 1 << 20,
	START_ON_BLUE = 1 << 21,
	REVERSES_BY_TWO = 1 << 22,
	UP_FOR_DOWN = 1 << 23,
	SWAPS_PLACES = 1 << 24,
	SWAPS_STEPS = 1 << 25,
	WHOLE_STACK = 1 << 26,
	NEGATIVE_INDEX = 1 << 27,
	WRAPS_AROUND = 1 << 28
};

#define TOO_EARLY "gives-up-early", "you give up too early; turns up to 1000 count"
#define EXACT "exactly-four", "you end only on a stack of exactly four; five or six end it too"
#define SWAPPED                                                                                    \
	"row-for-column",                                                                              \
		"you swap rows and columns; a piece is row, then column, and direction 1 (right) changes " \
		"its column"
#define WRAPPED                                                                                    \
	"index-wraps",                                                                                 \
		"your index -1 wraps round the board; the top and left edges turn a piece back, as blue "  \
		"does"

static const Mistake MISTAKES[] = {
	{PLAYS_1001, "plays-1001", "you play turn 1001; the last turn is 1000", NULL},
	{STOPS_AT_999, "stops-at-999", "you stop before turn 1000, which still counts", NULL},
	{STOPS_AT_998, TOO_EARLY, NULL},
	{STOPS_AT_500, TOO_EARLY, NULL},
	{STOPS_AT_100, TOO_EARLY, NULL},
	{OTHER_RULE, "bottom-only",
		"you play the rule of 17780; in 17837 a piece moves even if it lies on another", "grid"},
	{OTHER_RULE, "riders-move",
		"you play the rule of 17837; in 17780 only the bottom piece of a stack moves",
		"grid carry=bottom"},
	{RED_AFTER_BOUNCE, "red-after-bounce",
		"after a bounce you do not turn the load over on red; a bounce is followed by an ordinary "
		"move",
		NULL},
	{REVERSES_DESTINATION, "reverses-destination",
		"on red you turn over the pieces that were there too; only the load is turned over", NULL},
	{RED_UNDERNEATH, "red-underneath",
		"on red you put the load underneath; it is turned over, then goes on top", NULL},
	{RED_ONLY_FROM_BOTTOM, "red-only-from-bottom",
		"on red you do not turn the load over if a piece stays behind; it is always turned over",
		"grid"},
	{RIDERS_TURN, "riders-turn",
		"when a piece bounces you reverse its riders too; only that piece changes direction", NULL},
	{STUCK_KEEPS_DIRECTION, "stuck-piece-keeps-direction",
		"you do not reverse a piece that is blocked both ways; it stays, reversed", "grid"},
	{EDGE_BEHIND_BLUE, "edge-behind-blue",
		"after a bounce off blue you do not look for the edge behind; it blocks the piece, as blue "
		"does",
		NULL},
	{EXACTLY_FOUR | CHECKS_EVERY_CELL, EXACT, NULL},
	{EXACTLY_FOUR, EXACT, NULL},
	{CHECKS_AFTER_TURN | CHECKS_EVERY_CELL, "checks-after-turn",
		"you look for a stack of four only when a turn is over; the game ends at the move that "
		"makes it",
		"grid"},
	{NO_CHECK_AFTER_EDGE, "no-check-after-edge",
		"you do not look for a stack of four after a bounce off the edge; any move can end the "
		"game",
		NULL},
	{START_ON_BLUE, "start-on-blue",
		"you never move a piece that starts on blue; it moves like any other", NULL},
	{REVERSES_BY_TWO, "reverses-by-two",
		"you reverse a direction by (d + 2) % 4; the order is right, left, up, down, so its "
		"opposite is its neighbour",
		NULL},
	{UP_FOR_DOWN, "up-for-down",
		"you swap up and down; direction 3 is up, towards row 1, and 4 is down", NULL},
	{SWAPS_PLACES, SWAPPED, NULL},
	{SWAPS_STEPS, SWAPPED, NULL},
	{SWAPS_PLACES | SWAPS_STEPS, SWAPPED, NULL},
	{WHOLE_STACK, "whole-stack",
		"you move the whole stack, with the pieces below; a piece takes only those that lie on it",
		"grid"},
	{WRAPS_AROUND, WRAPPED, NULL},
	{NEGATIVE_INDEX, WRAPPED, NULL},
	{COUNTS_FROM_2, "one-turn-too-many",
		"you count one turn too many; the answer is the turn in which the game ends", NULL},
	{COUNTS_FROM_0, "one-turn-too-few", "you count one turn too few; the first is turn 1", NULL},
	{PRINTS_1001, "prints-1001", "you do not print -1 for a game that goes past turn 1000", NULL},
	{NO_LIMIT, "no-limit", "you do not stop after turn 1000; a game that lasts longer is -1", NULL},
	{0, NULL, NULL, NULL},
};

enum { MARGIN = 1, ENDLESS_TURNS = 20000 }; /* a mistake can take a piece off the board */

typedef struct {
	int colour, height, stack[JUDGE_K];
} Cell;

typedef struct {
	int row, column, direction;
} Place;

typedef struct {
	Mistakes mistakes;
	bool bottom_only;
	bool lost; /* a piece has gone where no solution could follow it */
	int n, k;
	Cell cell[JUDGE_N + 2 * MARGIN][JUDGE_N + 2 * MARGIN];
	Place place[JUDGE_K];
} Play;

static bool errs(const Play *play, Mistakes mistakes) { return play->mistakes & mistakes; }

static Cell *cell_at(Play *play, Place place) {
	if (errs(play, NEGATIVE_INDEX)) {
		play->lost |= place.row < -play->n || place.column < -play->n;
		place.row = (place.row + 2 * play->n) % play->n;
		place.column = (place.column + 2 * play->n) % play->n;
	}
	return &play->cell[place.row + MARGIN][place.column + MARGIN];
}

static void put(Play *play, int piece, Place to) {
	Cell *cell = cell_at(play, to);
	cell->stack[cell->height++] = piece;
	play->place[piece].row = to.row;
	play->place[piece].column = to.column;
}

static bool set_up(Play *play, const Rules *rules, const char *text, Mistakes mistakes) {
	Board board;
	if (!read_board(text, &board))
		return false;
	*play = (Play){.mistakes = mistakes, .n = board.n, .k = board.k};
	play->bottom_only = (strstr(rules->header, "carry=bottom") != NULL) != errs(play, OTHER_RULE);
	for (int row = 0; row < board.n; row++)
		for (int column = 0; column < board.n; column++)
			cell_at(play, (Place){row, column, 0})->colour = board.colour[row][column];
	for (int i = 0; i < board.k; i++) {
		const Piece piece = board.piece[i];
		play->place[i] = (Place){piece.row, piece.column, piece.direction};
		if (errs(play, SWAPS_PLACES))
			play->place[i] = (Place){piece.column, piece.row, piece.direction};
		put(play, i, play->place[i]);
	}
	return true;
}

static Place ahead(const Play *play, Place place) {
	static const int ROW_STEP[] = {0, 0, 0, -1, 1};
	static const int COLUMN_STEP[] = {0, 1, -1, 0, 0};
	const int down = ROW_STEP[place.direction] * (errs(play, UP_FOR_DOWN) ? -1 : 1);
	const int right = COLUMN_STEP[place.direction];
	place.row += errs(play, SWAPS_STEPS) ? right : down;
	place.column += errs(play, SWAPS_STEPS) ? down : right;
	if (errs(play, WRAPS_AROUND) && place.row < 0)
		place.row += play->n;
	if (errs(play, WRAPS_AROUND) && place.column < 0)
		place.column += play->n;
	return place;
}

static bool is_outside(const Play *play, Place place) {
	if (place.row >= play->n || place.column >= play->n)
		return true;
	return !errs(play, NEGATIVE_INDEX) && (place.row < 0 || place.column < 0);
}

static bool is_blocked(Play *play, Place place) {
	return is_outside(play, place) || cell_at(play, place)->colour == BLUE;
}

static Place reversed(const Play *play, Place place) {
	static const int OPPOSITE[] = {0, 2, 1, 4, 3};
	static const int TWO_ON[] = {0, 3, 4, 1, 2};
	place.direction = (errs(play, REVERSES_BY_TWO) ? TWO_ON : OPPOSITE)[place.direction];
	return place;
}

/* Reverses the piece at that level of a stack, and says whether it can then move. */
static bool bounce(Play *play, const Cell *cell, int level) {
	const Place place = play->place[cell->stack[level]];
	const bool off_blue = !is_outside(play, ahead(play, place)) && !is_outside(play, place);
	const Place behind = ahead(play, reversed(play, place));
	const bool stuck = is_blocked(play, behind);
	if (stuck && errs(play, STUCK_KEEPS_DIRECTION))
		return false;

	const int top = errs(play, RIDERS_TURN) ? cell->height - 1 : level;
	for (int i = level; i <= top; i++)
		play->place[cell->stack[i]] = reversed(play, play->place[cell->stack[i]]);
	return !stuck || (errs(play, EDGE_BEHIND_BLUE) && off_blue && is_outside(play, behind));
}

static void turn_over(Cell *cell, int low, int high) {
	for (high--; low < high; low++, high--) {
		const int swapped = cell->stack[low];
		cell->stack[low] = cell->stack[high];
		cell->stack[high] = swapped;
	}
}

static void carry(Play *play, Cell *from, int level, Place place, bool bounced) {
	const Cell load = *from;
	from->height = level;
	Cell *to = cell_at(play, place);
	const int landing = to->height;
	for (int i = level; i < load.height; i++)
		put(play, load.stack[i], place);

	if (to->colour != RED || (bounced && errs(play, RED_AFTER_BOUNCE)) ||
		(level > 0 && errs(play, RED_ONLY_FROM_BOTTOM)))
		return;
	if (errs(play, RED_UNDERNEATH))
		turn_over(to, 0, landing);
	turn_over(to, errs(play, REVERSES_DESTINATION | RED_UNDERNEATH) ? 0 : landing, to->height);
}

static bool is_tall(Play *play, int piece) {
	const int height = cell_at(play, play->place[piece])->height;
	return errs(play, EXACTLY_FOUR) ? height == 4 : height >= 4;
}

/* One piece's go. True if it makes a stack of four, and that is noticed. */
static bool go(Play *play, int piece) {
	Cell *from = cell_at(play, play->place[piece]);
	int level = 0;
	while (from->stack[level] != piece)
		level++;
	if ((play->bottom_only && level > 0) || (errs(play, START_ON_BLUE) && from->colour == BLUE))
		return false;

	const bool at_edge = is_outside(play, ahead(play, play->place[piece]));
	const bool bounced = is_blocked(play, ahead(play, play->place[piece]));
	if (bounced && !bounce(play, from, level))
		return false;
	carry(
		play, from, errs(play, WHOLE_STACK) ? 0 : level, ahead(play, play->place[piece]), bounced);
	return is_tall(play, piece) && !(at_edge && errs(play, NO_CHECK_AFTER_EDGE));
}

static bool play_turn(Play *play) {
	for (int piece = 0; piece < play->k; piece++) {
		bool over = go(play, piece);
		for (int other = 0; errs(play, CHECKS_EVERY_CELL) && other < play->k; other++)
			over |= is_tall(play, other);
		if (over && (!errs(play, CHECKS_AFTER_TURN) || piece == play->k - 1))
			return true;
	}
	return false;
}

static int last_turn(Mistakes mistakes) {
	static const int LIMITS[][2] = {{PLAYS_1001, 1001}, {STOPS_AT_999, 999}, {STOPS_AT_998, 998},
		{STOPS_AT_500, 500}, {STOPS_AT_100, 100}, {NO_LIMIT, ENDLESS_TURNS}};
	for (int i = 0; i < COUNT(LIMITS); i++)
		if (mistakes & (Mistakes)LIMITS[i][0])
			return LIMITS[i][1];
	return LAST_TURN;
}

static bool is_same_state(const Play *a, const Play *b) {
	return memcmp(a->place, b->place, sizeof a->place) == 0 &&
		memcmp(a->cell, b->cell, sizeof a->cell) == 0;
}

/* The turn that ends the game, or 0. One that comes back to an earlier state never ends. */
static int ending_turn(Play *play) {
	static Play earlier;
	const int last = last_turn(play->mistakes);
	for (int turn = 1, next_copy = 1; turn <= last && !play->lost; turn++) {
		if (turn == next_copy) {
			earlier = *play;
			next_copy *= 4;
		}
		if (play_turn(play))
			return turn;
		if (is_same_state(play, &earlier))
			break;
	}
	return 0;
}

static Outcome play_grid(const Rules *rules, const char *text, Mistakes mistakes, Text *answer) {
	Play play;
	if (!set_up(&play, rules, text, mistakes))
		return ILLEGAL;
	const int turn = ending_turn(&play);
	text_clear(answer);
	if (turn > 0)
		text_add(answer, "%d\n", turn + errs(&play, COUNTS_FROM_2) - errs(&play, COUNTS_FROM_0));
	else
		text_add(answer, "%d\n", errs(&play, PRINTS_1001) ? LAST_TURN + 1 : -1);
	if (play.lost)
		return UNFORESEEN;
	return turn == 0 && errs(&play, NO_LIMIT) ? ENDLESS : ANSWERED;
}

/* 0 for a game that does not end. */
static int length_of(const Rules *rules, const char *text) {
	Play play;
	return set_up(&play, rules, text, 0) ? ending_turn(&play) : 0;
}

static const int SMALL_SIZES[][2] = {{4, 4}, {4, 5}, {4, 7}, {5, 6}, {6, 8}};

/* A mistake changes an answer only if the game ends, and more often if it ends late. So a case
 * is the latest to end of a few random boards. */
static void generate(const Rules *rules, Random *random, int level, Text *text) {
	Text best = {0};
	Text next = {0};
	int longest = -1;
	for (int left = 1 << random_between(random, 0, 3); left > 0; left--) {
		const Board board = level == ANY_SIZE
			? random_judge_board(random)
			: random_board(random, SMALL_SIZES[level][0], SMALL_SIZES[level][1], 1);
		text_clear(&next);
		write_board(&next, &board);
		const int length = length_of(rules, text_of(&next));
		if (length > longest) {
			longest = length;
			text_set(&best, text_of(&next));
		}
		if (longest == 0 && level != ANY_SIZE)
			left++;
	}
	text_put(text, text_of(&best), best.length);
	text_free(&best);
	text_free(&next);
}

/* A smaller board, then fewer pieces, then a shorter game, then fewer coloured cells. */
static long size(const Rules *rules, const char *text) {
	Board board;
	read_board(text, &board);
	long coloured = 0;
	for (int cell = 0; cell < board.n * board.n; cell++)
		coloured += board.colour[cell / board.n][cell % board.n] != WHITE;
	const int length = length_of(rules, text);
	return ((board.n * 16L + board.k) * 1024 + (length ? length : LAST_TURN + 1)) * 256 + coloured;
}

/* Pieces in the lost row or column move to the one before it, if there is one. */
static void cut_lines(Board *board, int lost_row, int lost_column) {
	board->n--;
	for (int row = 0; row < board->n; row++)
		for (int column = 0; column < board->n; column++)
			board->colour[row][column] =
				board->colour[row + (row >= lost_row)][column + (column >= lost_column)];
	for (Piece *piece = board->piece; piece < board->piece + board->k; piece++) {
		if (piece->row > 0 && piece->row >= lost_row)
			piece->row--;
		if (piece->column > 0 && piece->column >= lost_column)
			piece->column--;
	}
}

/* Drops a piece; or a row and a column; or whitens a row; or a cell. */
static bool simplify(const char *text, int step, Text *simpler) {
	Board board;
	read_board(text, &board);
	const int n = board.n;
	const int cut = step - board.k;
	const int row = cut - n * n;
	const int cell = row - n;
	if (cut < 0) {
		board.k--;
		memmove(
			&board.piece[step], &board.piece[step + 1], (size_t)(board.k - step) * sizeof(Piece));
	} else if (row < 0) {
		cut_lines(&board, cut / n, cut % n);
	} else if (cell < 0) {
		memset(board.colour[row], WHITE, (size_t)n);
	} else if (cell < n * n) {
		board.colour[cell / n][cell % n] = WHITE;
	} else {
		return false;
	}
	write_board(simpler, &board);
	return true;
}

static void describe(const char *text, Text *description) {
	Board board;
	read_board(text, &board);
	text_add(description, "%dx%d with %d pieces", board.n, board.n, board.k);
}

static long case_lines(const char *text) {
	char *rest = NULL;
	const long n = strtol(text, &rest, 10);
	return 1 + n + strtol(rest, NULL, 10);
}

static void add_cell(Text *text, const Play *play, const Cell *cell) {
	text_add(text, "%c", ".RB"[cell->colour]);
	for (int level = 0; level < cell->height; level++) {
		const int piece = cell->stack[level];
		text_add(text, "%d%c", piece + 1, " ><^v"[play->place[piece].direction]);
	}
}

static void draw(const Rules *rules, const char *text, int moves, Text *picture) {
	Play play;
	if (!set_up(&play, rules, text, 0))
		return;
	for (int move = 0; move < moves; move++)
		go(&play, move % play.k);

	int width = 5;
	for (int piece = 0; piece < play.k; piece++) {
		const int needed = 3 + 2 * cell_at(&play, play.place[piece])->height;
		width = needed > width ? needed : width;
	}
	text_add(picture, "      ");
	for (int column = 1; column <= play.n; column++)
		text_add(picture, "%-*d", column < play.n ? width : 0, column);
	for (int row = 0; row < play.n; row++) {
		text_add(picture, "\n %2d | ", row + 1);
		for (int column = 0; column < play.n; column++) {
			const size_t start = picture->length;
			add_cell(picture, &play, cell_at(&play, (Place){row, column, 0}));
			if (column + 1 < play.n)
				text_add(picture, "%*s", width - (int)(picture->length - start), "");
		}
	}
	text_add(picture, "\n (. white, R red, B blue; then its pieces from the bottom up)\n");
}

const Game GRID_GAME = {
	.name = "grid",
	.play = play_grid,
	.mistakes = MISTAKES,
	.generate = generate,
	.levels = COUNT(SMALL_SIZES),
	.samples = 500,
	.size = size,
	.simplify = simplify,
	.describe = describe,
	.case_lines = case_lines,
	.cases_per_run = 1,
	.answer_lines = 1,
	.trace = {.keys = {"turn", "piece"},
		.keys_are_unique = true,
		.idle = {"move=stay", "move=ride"},
		.format = "turn=%d piece=%d to=%d,%d",
		.values = "turn, piece, row, column"},
	.draw = draw,
};
