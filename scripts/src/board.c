#include "board.h"

#include <stdlib.h>

static int pieces_on(const Board *board, int count, Piece place) {
	int found = 0;
	for (int i = 0; i < count; i++)
		found += board->piece[i].row == place.row && board->piece[i].column == place.column;
	return found;
}

Board random_board(Random *random, int n, int k, int sharing) {
	/* Percentages. Little blue makes long games, and much red makes order matter. */
	static const int BLUES[] = {0, 5, 10, 20, 33};
	static const int REDS[] = {0, 10, 33, 50};
	const int blue = BLUES[random_between(random, 0, 4)];
	const int red = REDS[random_between(random, 0, 3)];
	Board board = {.n = n, .k = k};
	for (int row = 0; row < n; row++) {
		for (int column = 0; column < n; column++) {
			const int roll = random_between(random, 0, 99);
			board.colour[row][column] = (unsigned char)((roll < blue) + (roll < blue + red));
		}
	}
	for (int i = 0; i < k; i++) {
		Piece *piece = &board.piece[i];
		do {
			piece->row = (unsigned char)random_between(random, 0, n - 1);
			piece->column = (unsigned char)random_between(random, 0, n - 1);
			if (sharing > 1 && i > 0 && random_chance(random, 20))
				*piece = board.piece[random_between(random, 0, i - 1)];
		} while (pieces_on(&board, i, *piece) >= sharing);
		piece->direction = (unsigned char)random_between(random, 1, 4);
	}
	return board;
}

Board random_judge_board(Random *random) {
	const int n = random_between(random, LEAST_SIZE, JUDGE_N);
	return random_board(random, n, random_between(random, LEAST_SIZE, JUDGE_K), 1);
}

bool is_legal(const Board *board) {
	if (board->n < LEAST_SIZE || board->n > JUDGE_N || board->k < LEAST_SIZE || board->k > JUDGE_K)
		return false;
	for (int i = 0; i < board->k; i++) {
		const Piece piece = board->piece[i];
		if (piece.row >= board->n || piece.column >= board->n || pieces_on(board, i, piece) > 0)
			return false;
	}
	return true;
}

/* Clears *good unless the next word is a number in range. */
static unsigned char read_number(FILE *file, int low, int high, bool *good) {
	char word[8];
	char *end = NULL;
	const long value = fscanf(file, "%7s", word) == 1 ? strtol(word, &end, 10) : 0;
	*good = *good && end && !*end && value >= low && value <= high;
	return (unsigned char)(*good ? value : low);
}

bool read_board(const char *path, Board *board) {
	FILE *file = fopen(path, "r");
	if (!file)
		return false;
	bool good = true;
	*board = (Board){.n = read_number(file, 1, MOST_N, &good)};
	board->k = read_number(file, 1, MOST_K, &good);
	for (int row = 0; row < board->n; row++)
		for (int column = 0; column < board->n; column++)
			board->colour[row][column] = read_number(file, WHITE, BLUE, &good);
	for (Piece *piece = board->piece; piece < board->piece + board->k; piece++) {
		piece->row = (unsigned char)(read_number(file, 1, MOST_N, &good) - 1);
		piece->column = (unsigned char)(read_number(file, 1, MOST_N, &good) - 1);
		piece->direction = read_number(file, 1, 4, &good);
	}
	char extra = 0;
	good = good && fscanf(file, " %c", &extra) == EOF;
	fclose(file);
	return good;
}

/* A search writes millions of numbers, and printf would take most of its time. */
static char *put_number(char *end, int number, char after) {
	if (number >= 10)
		*end++ = (char)('0' + number / 10);
	*end++ = (char)('0' + number % 10);
	*end++ = after;
	return end;
}

void write_board(FILE *file, const Board *board) {
	char text[3 * (2 + MOST_N * MOST_N + 3 * MOST_K)];
	char *end = put_number(put_number(text, board->n, ' '), board->k, '\n');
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
	fwrite(text, 1, (size_t)(end - text), file);
}
