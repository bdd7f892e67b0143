/* The stacking game, with an array for each cell. It plays every turn up to the limit. */
#include "reference.h"

#include <stdio.h>
#include <string.h>

enum { MOST_N = 64, MOST_K = 512, WHITE = 0, RED, BLUE };

typedef struct {
	int row, column, direction, level;
} Piece;

typedef struct {
	int colour, height, stack[6];
} Cell;

static const int ROW_STEP[] = {0, 0, 0, -1, 1};
static const int COLUMN_STEP[] = {0, 1, -1, 0, 0};
static const int OPPOSITE[] = {0, 2, 1, 4, 3};

static int n, k;
static Cell board[MOST_N + 1][MOST_N + 1];
static Piece pieces[MOST_K + 1];

static Cell *cell_of(const Piece *piece) { return &board[piece->row][piece->column]; }

static void put(int number, int row, int column) {
	Cell *cell = &board[row][column];
	pieces[number].row = row;
	pieces[number].column = column;
	pieces[number].level = cell->height;
	cell->stack[cell->height++] = number;
}

static void read_case(void) {
	n = read_number(1, MOST_N);
	k = read_number(1, MOST_K);
	for (int row = 1; row <= n; row++)
		for (int column = 1; column <= n; column++)
			board[row][column] = (Cell){read_number(WHITE, BLUE), 0, {0}};
	for (int number = 1; number <= k; number++) {
		const int row = read_number(1, n);
		const int column = read_number(1, n);
		pieces[number].direction = read_number(1, 4);
		if (board[row][column].height == 3)
			reject("four pieces on a cell");
		put(number, row, column);
	}
}

static bool is_blocked(const Piece *piece) {
	const int row = piece->row + ROW_STEP[piece->direction];
	const int column = piece->column + COLUMN_STEP[piece->direction];
	return row < 1 || row > n || column < 1 || column > n || board[row][column].colour == BLUE;
}

/* Returns the trace's word for what happened. */
static const char *move(int number, bool bottom_only) {
	Piece *piece = &pieces[number];
	if (bottom_only && piece->level > 0)
		return "ride";
	const bool bounced = is_blocked(piece);
	if (bounced)
		piece->direction = OPPOSITE[piece->direction];
	if (is_blocked(piece))
		return "stay";
	const int row = piece->row + ROW_STEP[piece->direction];
	const int column = piece->column + COLUMN_STEP[piece->direction];
	Cell *from = cell_of(piece);
	const int lowest = piece->level;
	if (board[row][column].colour == RED)
		for (int level = from->height - 1; level >= lowest; level--)
			put(from->stack[level], row, column);
	else
		for (int level = lowest; level < from->height; level++)
			put(from->stack[level], row, column);
	from->height = lowest;
	return bounced ? "bounce" : "step";
}

static void print_stack(const Cell *cell) {
	for (int level = 0; level < cell->height; level++)
		printf("%s%d", level ? "," : " stack=", cell->stack[level]);
	printf("\n");
}

static void trace_move(int turn, int number, Piece before, const char *action) {
	static const char *const COLOURS[] = {"white", "red", "blue"};
	static const char *const DIRECTIONS[] = {"", "right", "left", "up", "down"};
	const Piece *piece = &pieces[number];
	printf(" turn=%d piece=%d from=%d,%d to=%d,%d", turn, number, before.row, before.column,
		piece->row, piece->column);
	printf(" colour=%s move=%s facing=%s", COLOURS[cell_of(piece)->colour], action,
		DIRECTIONS[piece->direction]);
	print_stack(cell_of(piece));
	if (cell_of(piece)->height >= 4) {
		printf(" end: turn=%d at=%d,%d", turn, piece->row, piece->column);
		print_stack(cell_of(piece));
	}
}

/* A trace stops where the state equals that after turn 0, 1, 2, 4, ..., whichever was last. */
static bool trace_repeats(int turn) {
	static Piece saved[MOST_K + 1];
	static int saved_turn;
	const size_t size = (size_t)(k + 1) * sizeof(Piece);
	if (turn > 0 && memcmp(saved, pieces, size) == 0) {
		printf(" end: never; turns %d and %d leave the same state\n", saved_turn, turn);
		return true;
	}
	if (turn <= 1 || turn == 2 * saved_turn) {
		memcpy(saved, pieces, size);
		saved_turn = turn;
	}
	return false;
}

int read_and_play_grid(int limit, bool bottom_only) {
	read_case();
	if (tracing)
		trace_repeats(0);
	for (int turn = 1; turn <= limit; turn++) {
		for (int number = 1; number <= k; number++) {
			const Piece before = pieces[number];
			const char *action = move(number, bottom_only);
			if (tracing)
				trace_move(turn, number, before, action);
			if (cell_of(&pieces[number])->height >= 4)
				return turn;
		}
		if (tracing && trace_repeats(turn))
			return -1;
	}
	if (tracing)
		printf(" end: no stack of four within limit=%d\n", limit);
	return -1;
}
