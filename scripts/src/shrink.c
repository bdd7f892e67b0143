/* Makes a failing case small. One case is simpler than another if it has a smaller board,
 * then fewer pieces, then a shorter game, then fewer coloured cells. */
#include "trial.h"

#include <string.h>

enum { FRESH_TRIES = 160, CHOICE = 12 }; /* boards to run per batch; each is one of CHOICE */

typedef struct {
	Subject *subject;
	Trial best;
	double deadline;
} Search;

static int game_length(const Board *board) {
	return board->answer > 0 ? board->answer : LAST_TURN + 1;
}

static long complexity(const Board *board) {
	long coloured = 0;
	for (int row = 0; row < board->n; row++)
		for (int column = 0; column < board->n; column++)
			coloured += board->colour[row][column] != WHITE;
	return ((board->n * 16L + board->k) * 1024 + game_length(board)) * 256 + coloured;
}

static bool has_time(const Search *search) { return seconds_now() < search->deadline; }

static bool fails_alike(const Trial *a, const Trial *b) {
	return a->verdict == b->verdict && a->run.ending == b->run.ending && a->run.code == b->run.code;
}

/* Keeps a board, whose answer is known, if it is simpler and fails in the same way. */
static bool adopt(Search *search, const Board *board) {
	if (!has_time(search) || complexity(board) >= complexity(&search->best.board))
		return false;
	const Trial trial = try_board(search->subject, board);
	if (!fails_alike(&trial, &search->best))
		return false;
	search->best = trial;
	return true;
}

static bool try_change(Search *search, Board board) {
	if (!has_time(search) || !is_legal(&board))
		return false;
	ask_oracle(search->subject->oracle, &board, 1);
	return adopt(search, &board);
}

static Board without_piece(Board board, int index) {
	board.k--;
	for (int i = index; i < board.k; i++)
		board.piece[i] = board.piece[i + 1];
	return board;
}

/* Pieces in the lost row or column move to the one before it, if there is one. */
static Board without_lines(Board board, int lost_row, int lost_column) {
	board.n--;
	for (int row = 0; row < board.n; row++)
		for (int column = 0; column < board.n; column++)
			board.colour[row][column] =
				board.colour[row + (row >= lost_row)][column + (column >= lost_column)];
	for (Piece *piece = board.piece; piece < board.piece + board.k; piece++) {
		if (piece->row > 0 && piece->row >= lost_row)
			piece->row--;
		if (piece->column > 0 && piece->column >= lost_column)
			piece->column--;
	}
	return board;
}

/* Whitens `count` cells, in reading order, from `first`. */
static bool whiten(Search *search, int first, int count) {
	Board board = search->best.board;
	for (int cell = first; cell < first + count && cell < board.n * board.n; cell++)
		board.colour[cell / board.n][cell % board.n] = WHITE;
	return memcmp(board.colour, search->best.board.colour, sizeof board.colour) != 0 &&
		try_change(search, board);
}

static void cut_down(Search *search) {
	const Board *best = &search->best.board;
	for (bool changed = true; changed;) {
		changed = false;
		for (int i = best->k - 1; i >= 0; i--)
			changed |= try_change(search, without_piece(*best, i));
		for (int row = 0; row < best->n; row++)
			for (int column = 0; column < best->n && row < best->n; column++)
				changed |= try_change(search, without_lines(*best, row, column));
		for (int count = best->n * best->n; count > 0; count /= 3)
			for (int first = 0; first < best->n * best->n; first += count)
				changed |= whiten(search, first, count);
		for (int cell = 0; cell < best->n * best->n; cell++)
			changed |= whiten(search, cell, 1);
	}
}

/* Cutting a cell or a piece changes the whole game, so it often stalls; a new small board
 * often does not. Long games show the most, so each try is the longest that would still help. */
static bool try_fresh(Search *search, int n, int k) {
	static Board boards[FRESH_TRIES * CHOICE];
	const Board *best = &search->best.board;
	if (!has_time(search) || n > best->n || (n == best->n && k > best->k))
		return false;
	make_batch(search->subject, boards, FRESH_TRIES * CHOICE, n, k);
	bool found = false;
	for (const Board *some = boards; some < boards + FRESH_TRIES * CHOICE; some += CHOICE) {
		const bool same_size = n == best->n && k == best->k;
		const int before = same_size ? (game_length(best) + 3) / 2 : LAST_TURN + 1;
		found |= adopt(search, latest_ending(some, CHOICE, before));
	}
	return found;
}

static void try_fresh_sizes(Search *search, double seconds) {
	static const int SIZES[][2] = {{4, 4}, {4, 5}, {4, 4}, {4, 5}, {4, 7}, {5, 6}, {6, 8}, {4, 4}};
	const double end = seconds_now() + seconds;
	for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
		search->deadline = (seconds_now() + end) / 2; /* a slow solution still sees several */
		while (try_fresh(search, SIZES[i][0], SIZES[i][1]))
			continue;
	}
}

Trial shrink(Subject *subject, const Trial *failure) {
	/* Every step through a hang costs the whole time limit, so look with a shorter one, and
	 * confirm the result with the real one. */
	const double time_limit = subject->time_limit;
	const double brief = 0.1 + 5 * subject->slowest_right;
	if (failure->verdict == HANG && brief < time_limit)
		subject->time_limit = brief;
	Search search = {subject, *failure, 0};
	try_fresh_sizes(&search, 2.5);
	search.deadline = seconds_now() + 2;
	cut_down(&search);
	subject->time_limit = time_limit;
	if (failure->verdict == HANG && complexity(&search.best.board) < complexity(&failure->board))
		search.best = try_board(subject, &search.best.board);
	return fails_alike(&search.best, failure) ? search.best : *failure;
}
