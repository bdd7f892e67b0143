/* Makes the boards that a search tries: drafts, and small changes to a board. */
#include "grid-row.h"

enum { EVEN_CHANCE = 50 };

/* A row or a column. */
static unsigned char any_line(Random *random, const Board *board) {
	return (unsigned char)random_between(random, 0, board->n - 1);
}

static bool can_step_back(const Board *board, Piece piece) {
	const int row = piece.row - ROW_STEP[piece.direction];
	const int column = piece.column - COLUMN_STEP[piece.direction];
	if (row < 0 || row >= board->n)
		return false;
	if (column < 0 || column >= board->n)
		return false;
	return board->colour[row][column] != BLUE;
}

/* Puts a piece where it may have been a turn before, if it was alone. */
static void rewind_piece(const Board *board, Piece *piece, bool may_have_bounced) {
	if (can_step_back(board, *piece)) {
		piece->row = (unsigned char)(piece->row - ROW_STEP[piece->direction]);
		piece->column = (unsigned char)(piece->column - COLUMN_STEP[piece->direction]);
	}
	if (may_have_bounced && !can_step_back(board, *piece))
		piece->direction = OPPOSITE[piece->direction];
}

/* A piece that comes to that cell in so many turns. */
static Piece aimed_piece(Random *random, const Board *board, Piece target, int turns) {
	Piece piece = target;
	piece.direction = (unsigned char)random_between(random, RIGHT, DOWN);
	for (int turn = turns; turn > 1; turn--)
		rewind_piece(board, &piece, true);
	if (turns > 0)
		rewind_piece(board, &piece, random_chance(random, EVEN_CHANCE));
	return piece;
}

/* A piece that is on that cell, or comes to it in a turn or two. */
static Piece piece_near(Random *random, const Board *board, Piece target) {
	const int turns = random_between(random, 0, 2);
	return aimed_piece(random, board, target, turns);
}

/* == Small changes == */

/* Adds a row and a column, either before the others or after them. */
static void grow(Random *random, Board *board) {
	const Board old = *board;
	const int down = random_between(random, 0, 1);
	const int right = random_between(random, 0, 1);
	board->n++;
	memset(board->colour, WHITE, sizeof board->colour);
	for (int row = 0; row < old.n; row++)
		memcpy(&board->colour[row + down][right], old.colour[row], (size_t)old.n);
	for (Piece *piece = board->piece; piece < board->piece + board->k; piece++) {
		piece->row = (unsigned char)(piece->row + down);
		piece->column = (unsigned char)(piece->column + right);
	}
}

static void rotate(Board *board) {
	static const unsigned char CLOCKWISE[] = {
		[RIGHT] = DOWN, [DOWN] = LEFT, [LEFT] = UP, [UP] = RIGHT};
	const Board old = *board;
	for (int row = 0; row < old.n; row++)
		for (int column = 0; column < old.n; column++)
			board->colour[column][old.n - 1 - row] = old.colour[row][column];
	for (int i = 0; i < old.k; i++) {
		board->piece[i] = (Piece){old.piece[i].column,
			(unsigned char)(old.n - 1 - old.piece[i].row), CLOCKWISE[old.piece[i].direction]};
	}
}

static void paint(Random *random, Board *board, int row, int column) {
	board->colour[row][column] = (unsigned char)random_between(random, WHITE, BLUE);
}

static void insert_piece(Board *board, int index, Piece piece) {
	for (int i = board->k; i > index; i--)
		board->piece[i] = board->piece[i - 1];
	board->piece[index] = piece;
	board->k++;
}

/* The same game, from one move later or earlier. The pieces' numbers go round by one. */
static void shift_start(const Variant *variant, Random *random, Board *board) {
	const int last = board->k - 1;
	if (random_chance(random, EVEN_CHANCE)) {
		int level[JUDGE_K];
		advance_grid(variant, board, 1, level);
		const Piece first = board->piece[0];
		remove_piece(board, 0);
		insert_piece(board, last, first);
	} else {
		Piece piece = board->piece[last];
		rewind_piece(board, &piece, random_chance(random, EVEN_CHANCE));
		remove_piece(board, last);
		insert_piece(board, 0, piece);
	}
}

/* Makes one change. If there is no room for the kind that is drawn, the board is rotated. */
static void change(const Variant *variant, Random *random, Board *board) {
	enum { PAINT, PAINT_NEAR, TURN, AIM, ADD, DROP, SWAP, REWIND, SHIFT, GROW, ROTATE };
	const int index = random_between(random, 0, board->k - 1);
	Piece *piece = &board->piece[index];
	const Piece other = board->piece[random_between(random, 0, board->k - 1)];
	const Piece near = piece_near(random, board, other);
	const int kind = random_between(random, PAINT, ROTATE);
	if (kind == PAINT) {
		const int row = any_line(random, board);
		const int column = any_line(random, board);
		paint(random, board, row, column);
	} else if (kind == PAINT_NEAR) {
		paint(random, board, near.row, near.column);
	} else if (kind == TURN) {
		piece->direction = near.direction;
	} else if (kind == AIM) {
		*piece = piece_near(random, board, near);
	} else if (kind == ADD && board->k < JUDGE_K) {
		insert_piece(board, index, piece_near(random, board, near));
	} else if (kind == DROP && board->k > LEAST_SIZE) {
		remove_piece(board, index);
	} else if (kind == SWAP) {
		const Piece first = board->piece[0];
		board->piece[0] = *piece;
		*piece = first;
	} else if (kind == REWIND) {
		for (int i = 0; i < board->k; i++)
			rewind_piece(board, &board->piece[i], random_chance(random, EVEN_CHANCE));
	} else if (kind == SHIFT) {
		shift_start(variant, random, board);
	} else if (kind == GROW && board->n < JUDGE_N) {
		grow(random, board);
	} else {
		rotate(board);
	}
}

void vary_grid(const Variant *variant, Random *random, const char *text, Text *varied) {
	Board board;
	read_board(text, &board);
	do
		change(variant, random, &board);
	while (random_chance(random, EVEN_CHANCE));
	write_board(varied, &board);
}

/* == Drafts == */

/* Four pieces that are to meet on one cell, and perhaps some others. */
static Board converging_board(Random *random) {
	enum { SMALL_N = 8, MOST_TURNS = 4 };
	enum { PERCENT_SMALL = 80, PERCENT_JUST_FOUR = 80, PERCENT_WHITE = 60, PERCENT_EARLY = 15 };
	const int most_n = random_chance(random, PERCENT_SMALL) ? SMALL_N : JUDGE_N;
	const int n = random_between(random, LEAST_SIZE, most_n);
	int k = LEAST_SIZE;
	if (!random_chance(random, PERCENT_JUST_FOUR))
		k = random_between(random, LEAST_SIZE + 1, JUDGE_K);
	Board board = random_board(random, n, k, 1);
	if (random_chance(random, PERCENT_WHITE))
		memset(board.colour, WHITE, sizeof board.colour);

	Piece target = {.direction = RIGHT};
	target.row = any_line(random, &board);
	target.column = any_line(random, &board);
	const int turns = random_between(random, 1, MOST_TURNS);
	for (int i = k - LEAST_SIZE; i < k; i++) {
		int own_turns = turns;
		if (random_chance(random, PERCENT_EARLY))
			own_turns--;
		board.piece[i] = aimed_piece(random, &board, target, own_turns);
	}
	return board;
}

/* A longer game with no red, which is then played until just that many turns are left. */
static Board board_ending_on(const Variant *variant, Random *random, int turn) {
	Board board = random_judge_board(random);
	for (int row = 0; row < board.n; row++)
		for (int column = 0; column < board.n; column++)
			if (board.colour[row][column] == RED)
				board.colour[row][column] = WHITE;
	int level[JUDGE_K];
	const int length = grid_length(variant, &board, 2 * turn);
	if (length > turn)
		advance_grid(variant, &board, (length - turn) * board.k, level);
	return board;
}

/* Each piece stands between the top edge and blue. */
static Board frozen_board(void) {
	Board board = {.n = LEAST_SIZE, .k = LEAST_SIZE};
	for (int i = 0; i < LEAST_SIZE; i++) {
		board.colour[1][i] = BLUE;
		board.piece[i] = (Piece){0, (unsigned char)i, UP};
	}
	return board;
}

void draft_grid(const Variant *variant, Random *random, const Rung *rung, Text *text) {
	Board board;
	if (rung->situation == ENDS_ON_999)
		board = board_ending_on(variant, random, LAST_TURN - 1);
	else if (rung->situation == ENDS_ON_1000)
		board = board_ending_on(variant, random, LAST_TURN);
	else if (rung->situation == ENDS_ON_1001)
		board = board_ending_on(variant, random, LAST_TURN + 1);
	else if (rung->situation == FROZEN)
		board = frozen_board();
	else
		board = converging_board(random);
	write_board(text, &board);
}
