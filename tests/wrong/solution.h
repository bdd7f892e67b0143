/* A solution of 17837 in the usual contest style, written apart from the tools' model. It is right
 * unless `solve` is given the name of a mistake. Each file beside this one switches one on, and
 * tests/solutions/17837.c takes any as its argument. */
#include "../solutions/contest.h"

enum { RED = 1, BLUE = 2, SIZE = 18, MARGIN = 2, PIECES = 10 };
enum { RIGHT = 1, LEFT, UP, DOWN };

typedef struct {
	int colour, height, stack[2 * PIECES];
} Cell;

static const int STEP[] = {0, 1, -1, -SIZE, SIZE};
static const int OPPOSITE[] = {0, LEFT, RIGHT, DOWN, UP};

static int n, k;
static Cell board[SIZE * SIZE]; /* with a margin, so that a stray piece does no harm */
static int place[PIECES], direction[PIECES];
static bool is_turn_cut, bounced_at_blue, was_stuck[PIECES];

static int row_of(int cell) { return cell / SIZE - MARGIN; }
static int column_of(int cell) { return cell % SIZE - MARGIN; }
static int cell_at(int row, int column) { return (row + MARGIN) * SIZE + column + MARGIN; }

static bool is_outside(int cell) {
	const int last = n == 12 && errs("unlisted-eleven-columns") ? n - 1 : n;
	return row_of(cell) < 1 || row_of(cell) > n || column_of(cell) < 1 || column_of(cell) > last;
}

/* The cell that a piece on `cell` faces. */
static int ahead(int cell, int facing) {
	if (facing == DOWN && errs("unlisted-down-goes-right"))
		facing = RIGHT;
	const int next = cell + STEP[facing >= UP && errs("up-for-down") ? OPPOSITE[facing] : facing];
	if (row_of(next) == 0 && errs("index-wraps"))
		return next + n * SIZE;
	return column_of(next) == 0 && errs("index-wraps") ? next + n : next;
}

static int reversed(int facing) {
	return errs("reverses-by-two") ? (facing + 1) % 4 + 1 : OPPOSITE[facing];
}

static bool is_blocked(int cell, int facing) {
	if (is_outside(cell))
		return true;
	if (board[cell].colour == RED)
		return board[cell].height > 0 && errs("unlisted-taken-red-blocks");
	return board[cell].colour == BLUE && !(facing == UP && errs("unlisted-blue-unseen-upward"));
}

static void reverse(Cell *cell, int low) {
	for (int high = cell->height - 1; low < high; low++, high--) {
		const int swapped = cell->stack[low];
		cell->stack[low] = cell->stack[high];
		cell->stack[high] = swapped;
	}
}

static bool keeps_old_direction(int facing, bool at_edge, bool edge_behind, bool stuck) {
	if (stuck)
		return errs("stuck-piece-keeps-direction") ||
			(at_edge && errs("stuck-at-edge-keeps-direction")) ||
			(edge_behind && errs("turns-twice-before-the-edge"));
	return errs("direction-not-stored") ||
		(at_edge && facing == DOWN && errs("unlisted-bottom-edge-forgets"));
}

/* Turns a piece whose way is blocked. Returns where it then goes, or 0. */
static int bounce(int piece, const Cell *from, int level) {
	const int facing = direction[piece];
	const bool at_edge = is_outside(ahead(place[piece], facing));
	const int behind = ahead(place[piece], reversed(facing));
	const bool stuck = is_blocked(behind, reversed(facing));
	const int top = errs("riders-turn") ? from->height - 1 : level;
	for (int i = level;
		 i <= top && !keeps_old_direction(facing, at_edge, is_outside(behind), stuck); i++)
		direction[from->stack[i]] = reversed(direction[from->stack[i]]);

	if (!at_edge && is_outside(behind) && !is_outside(place[piece])) {
		if (errs("crash-behind-blue"))
			abort();
		if (errs("edge-behind-blue"))
			return behind;
	}
	bounced_at_blue = !at_edge;
	was_stuck[piece] = stuck;
	is_turn_cut = stuck && errs("unlisted-stuck-ends-the-turn");
	if (stuck)
		return !is_outside(behind) && errs("unlisted-backs-onto-blue") ? behind : 0;
	return at_edge && facing == LEFT && errs("unlisted-waits-at-left-edge") ? 0 : behind;
}

static void put_underneath(Cell *cell, int landing) {
	const Cell before = *cell;
	for (int i = 0; i < cell->height; i++)
		cell->stack[i] = before.stack[(i + landing) % cell->height];
}

static void land(const Cell *from, Cell *to, int landing, bool bounced) {
	const bool stays_upright = errs("red-never-turns") || (bounced && errs("red-after-bounce")) ||
		(bounced && bounced_at_blue && errs("unlisted-upright-after-blue")) ||
		(from->height > 0 && errs("red-only-from-bottom")) ||
		(to->height - landing == 3 && errs("unlisted-three-stay-upright"));
	if (to->colour == RED && !stays_upright)
		reverse(to, errs("reverses-destination") ? 0 : landing);
	if ((from->colour == RED && errs("unlisted-turns-leaving-red")) ||
		(bounced && errs("unlisted-bounce-turns-load")))
		reverse(to, landing);
	if (errs(to->colour == RED ? "red-underneath" : "unlisted-lands-underneath"))
		put_underneath(to, landing);
}

static void carry(int piece, int level, int target, bool bounced) {
	Cell *from = &board[place[piece]];
	Cell *to = &board[target];
	const int landing = to->height;
	const int first = errs("whole-stack") ? 0 : level;
	int end = from->height;
	if ((level > 0 && errs("unlisted-rider-goes-alone")) ||
		(bounced && errs("unlisted-bounce-drops-riders")))
		end = level + 1;
	if (end > level + 2 && errs("unlisted-carries-only-one"))
		end = level + 2;
	for (int i = first; i < end && to->height < 2 * PIECES; i++) {
		to->stack[to->height++] = from->stack[i];
		place[from->stack[i]] = target;
		if (errs("riders-follow"))
			direction[from->stack[i]] = direction[piece];
		if (was_stuck[from->stack[i]] && to->colour == RED && errs("unlisted-red-undoes-stuck"))
			direction[from->stack[i]] = OPPOSITE[direction[from->stack[i]]];
		was_stuck[from->stack[i]] = false;
	}
	memmove(from->stack + first, from->stack + end, (size_t)(from->height - end) * sizeof(int));
	from->height = errs("cell-emptied") ? 0 : from->height - (end - first);
	land(from, to, landing, bounced);
}

/* False if the piece stays where it is. */
static bool move(int piece) {
	const Cell *from = &board[place[piece]];
	int level = 0;
	while (level < from->height && from->stack[level] != piece)
		level++;
	if (level == from->height || (level > 0 && errs("bottom-only")) ||
		(from->colour == BLUE && errs("start-on-blue")))
		return false;
	if (from->colour == BLUE && errs("unlisted-turns-on-blue"))
		direction[piece] = OPPOSITE[direction[piece]];
	was_stuck[piece] = false;
	int target = ahead(place[piece], direction[piece]);
	const bool bounced = is_blocked(target, direction[piece]);
	if (bounced)
		target = bounce(piece, from, level);
	if (target)
		carry(piece, level, target, bounced);
	return target != 0;
}

static bool is_tall(int cell) {
	const int height = board[cell].height;
	if (height == 3 && errs("ends-on-three"))
		return true;
	if (height == 4 && errs("wants-five"))
		return false;
	if (height < 4 || (height > 4 && errs("exactly-four")) || (height > 5 && errs("misses-six")))
		return false;
	if (height != k && errs("wants-all-pieces"))
		return false;
	if ((row_of(cell) == n || column_of(cell) == n) && errs("no-end-on-last-lines"))
		return false;
	return row_of(cell) > 1 || !errs("unlisted-no-end-on-first-row");
}

static bool is_over(void) {
	for (int piece = 0; piece < k; piece++)
		if (is_tall(place[piece]))
			return true;
	return false;
}

static void trace(int turn, int piece) {
	const int from_zero = errs("traced-from-0");
	const Cell *cell = &board[place[piece]];
	fprintf(stderr, "turn=%d piece=%d to=%d,%d facing=%d stack=[", turn - from_zero,
		piece + 1 - from_zero, row_of(place[piece]) - from_zero,
		column_of(place[piece]) - from_zero, direction[piece] - from_zero);
	for (int level = 0; level < cell->height; level++)
		fprintf(stderr, "%s%d", level ? ", " : "", cell->stack[level] + 1 - from_zero);
	fputs("]\n", stderr);
}

/* True if the game ends in this turn. */
static bool play_turn(int turn) {
	int moves = 0;
	is_turn_cut = false;
	for (int go = 0; go < (k > n && errs("unlisted-only-n-pieces") ? n : k) && !is_turn_cut; go++) {
		const int piece = errs("unlisted-last-piece-first") ? k - 1 - go : go;
		const int facing = ahead(place[piece], direction[piece]);
		const bool is_unchecked =
			errs(is_outside(facing) ? "no-check-after-edge" : "no-check-after-blue") &&
			is_blocked(facing, direction[piece]);
		if (errs("sees-the-end-late") && is_over())
			return true;
		const bool moved = move(piece);
		moves += moved;
		if (errs("traced") || errs("traced-from-0"))
			trace(turn, piece);
		if (errs("no-check-after-edge") || errs("no-check-after-blue")) {
			if (moved && !is_unchecked && is_tall(place[piece]))
				return true;
		} else if ((go == k - 1 || !errs("checks-after-turn")) && is_over()) {
			return go < k - 1 || !errs("sees-the-end-late");
		}
	}
	while (moves == 0 && errs("hangs-when-frozen"))
		continue;
	return false;
}

static int solve(const char *chosen) {
	choose_mistakes(chosen);
	n = read_number();
	k = read_number();
	if (n < 1 || n > 12 || k < 1 || k > PIECES)
		return 1;
	for (int cell = 0; cell < n * n; cell++)
		board[cell_at(cell / n + 1, cell % n + 1)].colour = read_number();
	for (int piece = 0; piece < k; piece++) {
		const int row = read_number();
		const int column = read_number();
		place[piece] = errs("row-for-column") ? cell_at(column, row) : cell_at(row, column);
		direction[piece] = read_number();
		if (is_outside(place[piece]) && (row < 1 || row > n || column < 1 || column > n))
			return 1;
		board[place[piece]].stack[board[place[piece]].height++] = piece;
	}

	const int last = 1000 + errs("plays-1001") - errs("stops-at-999") - 2 * errs("stops-at-998") -
		100 * errs("stops-at-900");
	int turn = 1;
	while (turn <= last && !play_turn(turn))
		turn++;
	const bool ends_late = turn > last && errs("starts-1001") && move(0) && is_over();
	printf("%d\n", turn <= last || ends_late ? turn : -1);
	return 0;
}
