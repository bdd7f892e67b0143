/* A solution of 17837 in the usual contest style. Each file beside this one includes it with
 * one mistake switched on, to prove that scripts/stress catches that mistake. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum {
	NO_MISTAKE,
	RED_AFTER_BOUNCE,
	REVERSES_DESTINATION,
	RIDERS_TURN,
	STUCK_PIECE_KEEPS_DIRECTION,
	EDGE_BEHIND_BLUE,
	EXACTLY_FOUR,
	CHECKS_AFTER_TURN,
	START_ON_BLUE,
	STOPS_AT_998,
	STOPS_AT_999,
	PLAYS_1001,
	BOTTOM_ONLY,
	NO_CHECK_AFTER_EDGE,
	REVERSES_BY_TWO,
	UP_FOR_DOWN,
	ROW_FOR_COLUMN,
	WHOLE_STACK,
	RED_UNDERNEATH,
	RED_ONLY_FROM_BOTTOM,
	INDEX_WRAPS
} Mistake;

enum { RED = 1, BLUE = 2, SIZE = 16, PIECES = 10 };

typedef struct {
	int colour, height, stack[PIECES];
} Cell;

static const int STEP[] = {0, 1, -1, -SIZE, SIZE};
static const int OPPOSITE[] = {0, 2, 1, 4, 3};

static Mistake mistake;
static int n, k;
static Cell board[SIZE * SIZE]; /* with a margin of two, so that a stray piece does no harm */
static int place[PIECES], direction[PIECES];

static int read_number(void) {
	char word[16];
	return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static bool is_outside(int cell) {
	return cell / SIZE < 2 || cell / SIZE > n + 1 || cell % SIZE < 2 || cell % SIZE > n + 1;
}

/* The cell that a piece on `cell` faces. */
static int ahead(int cell, int facing) {
	const int next = cell + STEP[mistake == UP_FOR_DOWN && facing > 2 ? OPPOSITE[facing] : facing];
	if (mistake == INDEX_WRAPS && next / SIZE == 1)
		return next + n * SIZE;
	return mistake == INDEX_WRAPS && next % SIZE == 1 ? next + n : next;
}

static int reversed(int facing) {
	return mistake == REVERSES_BY_TWO ? (facing - 1 + 2) % 4 + 1 : OPPOSITE[facing];
}

static bool is_blocked(int cell) { return is_outside(cell) || board[cell].colour == BLUE; }

static void reverse(Cell *cell, int low) {
	for (int high = cell->height - 1; low < high; low++, high--) {
		const int swapped = cell->stack[low];
		cell->stack[low] = cell->stack[high];
		cell->stack[high] = swapped;
	}
}

/* Reverses a piece whose way is blocked, and says whether it can then move. */
static bool bounce(int piece, const Cell *from, int level) {
	const bool was_blue = !is_outside(ahead(place[piece], direction[piece]));
	const int behind = ahead(place[piece], reversed(direction[piece]));
	if (mistake == STUCK_PIECE_KEEPS_DIRECTION && is_blocked(behind))
		return false;
	const int top = mistake == RIDERS_TURN ? from->height - 1 : level;
	for (int i = level; i <= top; i++)
		direction[from->stack[i]] = reversed(direction[from->stack[i]]);
	if (mistake == EDGE_BEHIND_BLUE && was_blue && !is_outside(place[piece]))
		return board[behind].colour != BLUE;
	return !is_blocked(behind);
}

static void land_on_red(Cell *to, int landing) {
	if (mistake == RED_UNDERNEATH) {
		const Cell before = *to;
		for (int i = 0; i < to->height; i++) {
			const int load = to->height - landing;
			to->stack[i] = i < load ? before.stack[to->height - 1 - i] : before.stack[i - load];
		}
	} else {
		reverse(to, mistake == REVERSES_DESTINATION ? 0 : landing);
	}
}

static void move(int piece) {
	Cell *from = &board[place[piece]];
	int level = 0;
	while (from->stack[level] != piece)
		level++;
	if ((mistake == BOTTOM_ONLY && level > 0) || (mistake == START_ON_BLUE && from->colour == BLUE))
		return;
	const bool bounced = is_blocked(ahead(place[piece], direction[piece]));
	if (bounced && !bounce(piece, from, level))
		return;
	const int target = ahead(place[piece], direction[piece]);
	Cell *to = &board[target];
	const int landing = to->height;
	level = mistake == WHOLE_STACK ? 0 : level;
	for (int i = level; i < from->height; i++) {
		to->stack[to->height++] = from->stack[i];
		place[from->stack[i]] = target;
	}
	from->height = level;
	if (to->colour == RED && !(mistake == RED_AFTER_BOUNCE && bounced) &&
		!(mistake == RED_ONLY_FROM_BOTTOM && from->height > 0))
		land_on_red(to, landing);
}

static bool is_over(void) {
	for (int piece = 0; piece < k; piece++) {
		const int height = board[place[piece]].height;
		if (mistake == EXACTLY_FOUR ? height == 4 : height >= 4)
			return true;
	}
	return false;
}

static int play(void) {
	const int last =
		1000 - 2 * (mistake == STOPS_AT_998) - (mistake == STOPS_AT_999) + (mistake == PLAYS_1001);
	for (int turn = 1; turn <= last; turn++) {
		for (int piece = 0; piece < k; piece++) {
			const bool at_edge = is_outside(ahead(place[piece], direction[piece]));
			const int from = place[piece];
			move(piece);
			if (mistake == NO_CHECK_AFTER_EDGE) {
				if (!at_edge && place[piece] != from && board[place[piece]].height >= 4)
					return turn;
			} else if ((mistake != CHECKS_AFTER_TURN || piece == k - 1) && is_over())
				return turn;
		}
	}
	return -1;
}

static int solve(Mistake chosen) {
	mistake = chosen;
	n = read_number();
	k = read_number();
	for (int row = 1; row <= n; row++)
		for (int column = 1; column <= n; column++)
			board[(row + 1) * SIZE + column + 1].colour = read_number();
	for (int piece = 0; piece < k; piece++) {
		const int row = read_number();
		const int column = read_number();
		place[piece] = mistake == ROW_FOR_COLUMN ? (column + 1) * SIZE + row + 1
												 : (row + 1) * SIZE + column + 1;
		direction[piece] = read_number();
		board[place[piece]].stack[board[place[piece]].height++] = piece;
	}
	printf("%d\n", play());
	return 0;
}
