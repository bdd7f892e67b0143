/* The stacking game, with an array for each cell. It plays every turn up to the limit. */
#include "reference.h"

#include <stdio.h>
#include <string.h>

enum { MOST_N = 64, MOST_K = 512 };
enum { WHITE, RED, BLUE };
enum { RIGHT = 1, LEFT, UP, DOWN };
enum { ENDING_HEIGHT = 4, MOST_HEIGHT = 2 * (ENDING_HEIGHT - 1) };

typedef struct {
	int row, column, direction, level;
} Piece;

typedef struct {
	int colour, height, stack[MOST_HEIGHT];
} Cell;

static const int ROW_STEP[DOWN + 1] = {[UP] = -1, [DOWN] = 1};
static const int COLUMN_STEP[DOWN + 1] = {[RIGHT] = 1, [LEFT] = -1};
static const int OPPOSITE[] = {[RIGHT] = LEFT, [LEFT] = RIGHT, [UP] = DOWN, [DOWN] = UP};

/* The case that is being played. */
static int n, k;
static Cell board[MOST_N + 1][MOST_N + 1];
static Piece pieces[MOST_K + 1];

static Cell *cell_of(const Piece *piece) { return &board[piece->row][piece->column]; }

/* Puts a piece on top of a cell. */
static void put(int number, int row, int column) {
	Cell *cell = &board[row][column];
	pieces[number].row = row;
	pieces[number].column = column;
	pieces[number].level = cell->height;
	cell->stack[cell->height] = number;
	cell->height++;
}

static void read_case(void) {
	n = read_number(1, MOST_N);
	k = read_number(1, MOST_K);
	for (int row = 1; row <= n; row++)
		for (int column = 1; column <= n; column++)
			board[row][column] = (Cell){.colour = read_number(WHITE, BLUE)};
	for (int number = 1; number <= k; number++) {
		const int row = read_number(1, n);
		const int column = read_number(1, n);
		pieces[number].direction = read_number(RIGHT, DOWN);
		if (board[row][column].height == ENDING_HEIGHT - 1)
			reject("four pieces on a cell");
		put(number, row, column);
	}
}

static bool is_blocked(const Piece *piece) {
	const int row = piece->row + ROW_STEP[piece->direction];
	const int column = piece->column + COLUMN_STEP[piece->direction];
	const bool is_outside = row < 1 || row > n || column < 1 || column > n;
	return is_outside || board[row][column].colour == BLUE;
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
	static const char *const FACINGS[] = {"", "right", "left", "up", "down"};
	const Piece *piece = &pieces[number];
	printf(" turn=%d piece=%d from=%d,%d to=%d,%d", turn, number, before.row, before.column,
		piece->row, piece->column);
	printf(" colour=%s move=%s facing=%s", COLOURS[cell_of(piece)->colour], action,
		FACINGS[piece->direction]);
	print_stack(cell_of(piece));
	if (cell_of(piece)->height >= ENDING_HEIGHT) {
		printf(" end: turn=%d at=%d,%d", turn, piece->row, piece->column);
		print_stack(cell_of(piece));
	}
}

/* A trace stops where the state equals that after turn 0, 1, 2, 4, ..., whichever was last. */
typedef struct {
	int turn;
	Piece pieces[MOST_K + 1];
} Saved;

static size_t size_of_state(void) { return (size_t)(k + 1) * sizeof(Piece); }

static void save_state(Saved *saved, int turn) {
	saved->turn = turn;
	memcpy(saved->pieces, pieces, size_of_state());
}

/* True, and it prints so, if the trace stops after this turn. */
static bool trace_repeat(Saved *saved, int turn) {
	if (memcmp(saved->pieces, pieces, size_of_state()) == 0) {
		printf(" end: never; turns %d and %d leave the same state\n", saved->turn, turn);
		return true;
	}
	if (turn == 1 || turn == 2 * saved->turn)
		save_state(saved, turn);
	return false;
}

int read_and_play_grid(int limit, bool bottom_only) {
	read_case();
	Saved saved;
	save_state(&saved, 0);
	for (int turn = 1; turn <= limit; turn++) {
		for (int number = 1; number <= k; number++) {
			const Piece before = pieces[number];
			const char *action = move(number, bottom_only);
			if (tracing)
				trace_move(turn, number, before, action);
			if (cell_of(&pieces[number])->height >= ENDING_HEIGHT)
				return turn;
		}
		if (tracing) {
			const bool repeats = trace_repeat(&saved, turn);
			if (repeats)
				return -1;
		}
	}
	if (tracing)
		printf(" end: no stack of four within limit=%d\n", limit);
	return -1;
}
