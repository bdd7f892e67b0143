/* 17825, on a graph of cells with a red arrow each and a blue one at a fork. */
#include "contest.h"

enum { CELLS = 64, START = 0, GOAL = 21 };

static int red[CELLS], blue[CELLS], points[CELLS], cells = GOAL + 1;
static int dice[10], piece[4];

static int add_cell(int score, int next) {
	points[cells] = score;
	red[cells] = next;
	return cells++;
}

static int add_centre(int forty) { return add_cell(25, add_cell(30, add_cell(35, forty))); }

static void make_board(void) {
	for (int cell = START; cell < GOAL; cell++) {
		points[cell] = 2 * cell;
		red[cell] = cell + 1;
	}
	red[GOAL] = GOAL;
	int centre[3];
	centre[0] = centre[1] = centre[2] = add_centre(errs("two-forties") ? add_cell(40, GOAL) : 20);
	for (int route = 0; route < 3 && errs("routes-apart"); route++)
		centre[route] = add_centre(add_cell(40, GOAL));
	blue[5] = add_cell(13, add_cell(16, add_cell(19, centre[0])));
	blue[10] = add_cell(22, add_cell(24, centre[1]));
	blue[15] = add_cell(28, add_cell(27, add_cell(26, centre[2])));
	if (errs("forks-at-inner-30"))
		blue[red[centre[0]]] = blue[15];
	if (errs("unlisted-score"))
		points[red[blue[10]]] = 23;
}

static bool is_free(int cell, int mover) {
	for (int other = 0; other < 4; other++) {
		const bool same =
			errs("collides-by-score") ? points[piece[other]] == points[cell] : piece[other] == cell;
		if (other != mover && same && (cell != GOAL || errs("finish-holds-one")))
			return false;
	}
	return true;
}

static int search(int turn, int total) {
	if (turn == 10)
		return total;
	int best = 0;
	for (int mover = 0; mover < 4 && (mover == 0 || piece[mover - 1] != START); mover++) {
		const int from = piece[mover];
		int to = from;
		for (int step = 0; step < dice[turn]; step++)
			to = blue[to] && (step == 0 || errs("turns-in-passing")) ? blue[to] : red[to];
		if (from == GOAL || !is_free(to, mover))
			continue;
		piece[mover] = to;
		const int reached = search(turn + 1, total + points[to]);
		best = reached > best ? reached : best;
		piece[mover] = from;
	}
	return best;
}

int main(int argc, char **argv) {
	choose_mistake(argc, argv);
	make_board();
	for (int turn = 0; turn < 10; turn++)
		dice[turn] = read_number();
	printf("%d\n", search(0, 0));
	return 0;
}
