/* The stacking game's row: making its cases, making them smaller, and showing them. */
#include "grid-row.h"

/* == Making cases == */

/* By level. */
static const struct { int n, k; } SMALL_SIZES[] = {{4, 4}, {4, 5}, {4, 7}, {5, 6}, {6, 8}};

static Board latest_to_end(const Variant *variant, Random *random, int boards) {
	Board best = {0};
	int longest = -1;
	for (int i = 0; i < boards; i++) {
		const Board board = random_judge_board(random);
		const int length = grid_length(variant, &board, LAST_TURN);
		if (length > longest) {
			longest = length;
			best = board;
		}
	}
	return best;
}

static Board first_to_end(const Variant *variant, Random *random, int level) {
	for (;;) {
		const Board board = random_board(random, SMALL_SIZES[level].n, SMALL_SIZES[level].k, 1);
		if (grid_length(variant, &board, LAST_TURN) > 0)
			return board;
	}
}

/* A mistake changes an answer only if the game ends, and more often if it ends late. So a case
 * is the latest to end of a few random boards, and a small case is the first that ends at all. */
static void generate(const Variant *variant, Random *random, int level, Text *text) {
	static const int BOARDS[] = {1, 2, 4, 8};
	const int boards = BOARDS[random_between(random, 0, COUNT(BOARDS) - 1)];
	Board board;
	if (level == ANY_SIZE)
		board = latest_to_end(variant, random, boards);
	else
		board = first_to_end(variant, random, level);
	write_board(text, &board);
}

static void print_workload(const Variant *variant, Random *random) {
	(void)variant;
	const Board board = random_judge_board(random);
	print_board(&board);
}

/* == Making them smaller == */

static int count_coloured(const Board *board) {
	int coloured = 0;
	for (int row = 0; row < board->n; row++)
		for (int column = 0; column < board->n; column++)
			if (board->colour[row][column] != WHITE)
				coloured++;
	return coloured;
}

/* A smaller board, then fewer pieces, then a shorter game, then fewer coloured cells. */
static long size(const Variant *variant, const char *text) {
	enum { PIECES_BOUND = 16, TURNS_BOUND = 1024, CELLS_BOUND = 256 }; /* above any such count */
	Board board;
	read_board(text, &board);
	int turns = grid_length(variant, &board, LAST_TURN);
	if (turns == 0)
		turns = LAST_TURN + 1;
	long total = board.n;
	total = total * PIECES_BOUND + board.k;
	total = total * TURNS_BOUND + turns;
	return total * CELLS_BOUND + count_coloured(&board);
}

/* Pieces in the lost row or column move to the one before it, if there is one. */
static void cut_lines(Board *board, int lost_row, int lost_column) {
	for (int row = lost_row; row + 1 < board->n; row++)
		memcpy(board->colour[row], board->colour[row + 1], sizeof board->colour[row]);
	board->n--;
	for (int row = 0; row < board->n; row++)
		for (int column = lost_column; column < board->n; column++)
			board->colour[row][column] = board->colour[row][column + 1];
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
	const int first_cut = board.k;
	const int first_row = first_cut + n * n;
	const int first_cell = first_row + n;
	if (step < first_cut) {
		remove_piece(&board, step);
	} else if (step < first_row) {
		const int cell = step - first_cut;
		cut_lines(&board, cell / n, cell % n);
	} else if (step < first_cell) {
		memset(board.colour[step - first_row], WHITE, (size_t)n);
	} else if (step < first_cell + n * n) {
		const int cell = step - first_cell;
		board.colour[cell / n][cell % n] = WHITE;
	} else {
		return false;
	}
	write_board(simpler, &board);
	return true;
}

/* == Showing them == */

static const char *describe(const char *text) {
	Board board;
	read_board(text, &board);
	return said("%dx%d with %d pieces", board.n, board.n, board.k);
}

static long case_lines(const char *text) {
	char *rest = NULL;
	const long n = strtol(text, &rest, 10);
	const long k = strtol(rest, NULL, 10);
	return 1 + n + k;
}

/* Its colour, and then its pieces from the bottom up. */
static void add_cell(Text *text, const Board *board, const int *level, int row, int column) {
	static const char COLOURS[] = {[WHITE] = '.', [RED] = 'R', [BLUE] = 'B'};
	static const char ARROWS[] = {[RIGHT] = '>', [LEFT] = '<', [UP] = '^', [DOWN] = 'v'};
	text_add(text, "%c", COLOURS[board->colour[row][column]]);
	for (int height = 0; height < board->k; height++) {
		for (int i = 0; i < board->k; i++) {
			const Piece piece = board->piece[i];
			if (piece.row == row && piece.column == column && level[i] == height)
				text_add(text, "%d%c", i + 1, ARROWS[piece.direction]);
		}
	}
}

/* Wide enough for the tallest stack. */
static int cell_width(const Board *board, const int *level) {
	enum { LEAST_WIDTH = 5, WIDTH_PER_PIECE = 2 };
	int top_level = 0;
	for (int i = 0; i < board->k; i++)
		if (level[i] > top_level)
			top_level = level[i];
	return LEAST_WIDTH + WIDTH_PER_PIECE * top_level;
}

static void draw(const Variant *variant, const char *text, int moves, Text *picture) {
	enum { WIDEST_BESIDE_LEGEND = 26 };
	Board board;
	int level[JUDGE_K];
	read_board(text, &board);
	advance_grid(variant, &board, moves, level);

	const char *legend = translated("(. white, R red, B blue; stacks bottom first)");
	const int width = cell_width(&board, level);
	text_add(picture, "      ");
	for (int column = 1; column <= board.n; column++)
		text_add(picture, "%-*d", width, column);
	const bool has_room = board.n * width <= WIDEST_BESIDE_LEGEND;
	if (has_room)
		text_add(picture, "%s", legend);
	for (int row = 0; row < board.n; row++) {
		text_add(picture, "\n %2d | ", row + 1);
		for (int column = 0; column < board.n; column++) {
			const size_t start = picture->length;
			add_cell(picture, &board, level, row, column);
			if (column + 1 < board.n)
				text_add(picture, "%*s", width - (int)(picture->length - start), "");
		}
	}
	text_add(picture, "\n");
	if (!has_room)
		text_add(picture, " %s\n", legend);
}

const Game GRID_GAME = {
	.name = "grid",
	.play = play_grid,
	.model_files = "grid-board.c grid-model.c",
	.mistakes = GRID_MISTAKES,
	.ladder = &GRID_LADDER,
	.generate = generate,
	.levels = COUNT(SMALL_SIZES),
	.print_workload = print_workload,
	.random_checks = 10,
	.vary = vary_grid,
	.size = size,
	.simplify = simplify,
	.describe = describe,
	.case_lines = case_lines,
	.cases_per_run = 1,
	.answer_lines = 1,
	.could_be_answer = is_whole_number,
	.trace = {.keys = {"turn", "piece"},
		.keys_are_unique = true,
		.idle = {"move=stay", "move=ride"},
		.counted = {"turn", "piece", "stack", "from to", "facing"},
		.named_field = "facing",
		.names = {"right", "left", "up", "down"},
		.format = "turn=%d piece=%d to=%d,%d facing=%d stack=%s",
		.values = "turn, piece, row, column, direction, stack",
		.list = "stack",
		.legend =
			MESSAGE("direction is as in the input; stack is the cell's pieces, bottom first")},
	.following = &GRID_FOLLOWING,
	.draw = draw,
};
