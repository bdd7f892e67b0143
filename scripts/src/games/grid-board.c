/* One case of the stacking game: making, reading and writing it. */
#include "grid.h"

/* How many of the first `count` pieces are on the same cell as `piece`. */
static int pieces_on(const Board *board, int count, Piece piece) {
	int found = 0;
	for (int i = 0; i < count; i++)
		if (board->piece[i].row == piece.row && board->piece[i].column == piece.column)
			found++;
	return found;
}

static void paint_at_random(Random *random, Board *board) {
	/* Percentages. Little blue makes long games, and much red makes order matter. */
	static const int BLUES[] = {0, 5, 10, 20, 33};
	static const int REDS[] = {0, 10, 33, 50};
	const int blue = BLUES[random_between(random, 0, COUNT(BLUES) - 1)];
	const int red = REDS[random_between(random, 0, COUNT(REDS) - 1)];
	for (int row = 0; row < board->n; row++) {
		for (int column = 0; column < board->n; column++) {
			const int percentile = random_between(random, 0, 99);
			if (percentile < blue)
				board->colour[row][column] = BLUE;
			else if (percentile < blue + red)
				board->colour[row][column] = RED;
			else
				board->colour[row][column] = WHITE;
		}
	}
}

Board random_board(Random *random, int n, int k, int sharing) {
	enum { PERCENT_JOINING = 20 }; /* of pieces that start on an earlier one, if they may */
	Board board = {.n = n, .k = k};
	paint_at_random(random, &board);
	for (int i = 0; i < k; i++) {
		Piece *piece = &board.piece[i];
		const bool may_join = sharing > 1 && i > 0;
		do {
			piece->row = (unsigned char)random_between(random, 0, n - 1);
			piece->column = (unsigned char)random_between(random, 0, n - 1);
			if (may_join && random_chance(random, PERCENT_JOINING))
				*piece = board.piece[random_between(random, 0, i - 1)];
		} while (pieces_on(&board, i, *piece) >= sharing);
		piece->direction = (unsigned char)random_between(random, RIGHT, DOWN);
	}
	return board;
}

Board random_judge_board(Random *random) {
	const int n = random_between(random, LEAST_SIZE, JUDGE_N);
	const int k = random_between(random, LEAST_SIZE, JUDGE_K);
	return random_board(random, n, k, 1);
}

void remove_piece(Board *board, int index) {
	board->k--;
	for (int i = index; i < board->k; i++)
		board->piece[i] = board->piece[i + 1];
}

bool read_board(const char *text, Board *board) {
	Scan scan = {text, true};
	*board = (Board){.n = scan_number(&scan, LEAST_SIZE, JUDGE_N, ' ')};
	board->k = scan_number(&scan, LEAST_SIZE, JUDGE_K, '\n');
	for (int row = 0; row < board->n; row++) {
		for (int column = 0; column < board->n; column++) {
			const char after = column + 1 < board->n ? ' ' : '\n';
			board->colour[row][column] = (unsigned char)scan_number(&scan, WHITE, BLUE, after);
		}
	}
	for (int i = 0; i < board->k; i++) {
		Piece *piece = &board->piece[i];
		piece->row = (unsigned char)(scan_number(&scan, 1, board->n, ' ') - 1);
		piece->column = (unsigned char)(scan_number(&scan, 1, board->n, ' ') - 1);
		piece->direction = (unsigned char)scan_number(&scan, RIGHT, DOWN, '\n');
		if (pieces_on(board, i, *piece) > 0)
			scan.good = false;
	}
	return scan_is_done(&scan);
}

/* Writes a number below 100, and returns the new end. A search writes millions of numbers, and
 * printf would take most of its time. */
static char *put_number(char *end, int number, char after) {
	if (number >= 10)
		*end++ = (char)('0' + number / 10);
	*end++ = (char)('0' + number % 10);
	*end++ = after;
	return end;
}

void write_board(Text *out, const Board *board) {
	enum { MOST_NUMBERS = 2 + MOST_N * MOST_N + 3 * MOST_K, BYTES_EACH = 3 };
	char text[MOST_NUMBERS * BYTES_EACH];
	char *end = put_number(text, board->n, ' ');
	end = put_number(end, board->k, '\n');
	for (int row = 0; row < board->n; row++) {
		for (int column = 0; column < board->n; column++)
			end = put_number(end, board->colour[row][column], ' ');
		end[-1] = '\n';
	}
	for (const Piece *piece = board->piece; piece < board->piece + board->k; piece++) {
		end = put_number(end, piece->row + 1, ' ');
		end = put_number(end, piece->column + 1, ' ');
		end = put_number(end, piece->direction, '\n');
	}
	text_put(out, text, (size_t)(end - text));
}

void print_board(const Board *board) {
	Text text = {0};
	write_board(&text, board);
	fputs(text_of(&text), stdout);
	text_free(&text);
}
