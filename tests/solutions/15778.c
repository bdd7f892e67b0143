/* 15778, with each piece at its row and column of the picture. */
#include "contest.h"

enum { FAR = 30 };

typedef struct {
	enum { WAITING, PLAYING, FINISHED } state;
	int row, column;
} Piece;

static Piece pieces[8];
static char picture[32][33];

static bool is_at(Piece piece, int row, int column) {
	return piece.state == PLAYING && piece.row == row && piece.column == column;
}

/* `across` is true on the diagonal from the top right, and is kept up to date. */
static Piece step(Piece at, bool first, bool *across) {
	if (at.state == WAITING)
		return (Piece){PLAYING, FAR - 6, FAR};
	if (at.state == FINISHED || is_at(at, FAR, FAR))
		return (Piece){FINISHED, 0, 0};
	const bool inside = at.row % FAR != 0 && at.column % FAR != 0;
	if (inside || (first && at.row == 0 && at.column % FAR == 0)) {
		if (first)
			*across =
				at.row != at.column || (at.row == FAR / 2 && errs("unlisted-centre-goes-left"));
		else if (is_at(at, FAR / 2, FAR / 2) && errs("unlisted-diagonals-run-together"))
			*across = false;
		if (is_at(at, 25, 5) && errs("no-join"))
			return (Piece){PLAYING, FAR, 6};
		return (Piece){PLAYING, at.row + 5, at.column + (*across ? -5 : 5)};
	}
	if (at.column == FAR && at.row > 0)
		return (Piece){PLAYING, at.row - 6, FAR};
	if (at.row == 0 && at.column > 0)
		return (Piece){PLAYING, 0, at.column - 6};
	return at.row < FAR ? (Piece){PLAYING, at.row + 6, 0} : (Piece){PLAYING, FAR, at.column + 6};
}

static void move(int mover, int steps) {
	const Piece from = pieces[mover];
	Piece to = from;
	bool across = false;
	for (int i = 0; i < steps; i++)
		to = step(to, i == 0, &across);
	const bool safe = (errs("home-is-off-the-board") && is_at(to, FAR, FAR)) ||
		(errs("unlisted-safe-corner") && is_at(to, 0, FAR)) ||
		(errs("no-capture-on-centre") && is_at(to, FAR / 2, FAR / 2));
	for (int i = 0; i < 8; i++) {
		const bool stacked = is_at(pieces[i], from.row, from.column) && from.state == PLAYING;
		const bool both_wait = from.state == WAITING && pieces[i].state == WAITING;
		if (i / 4 != mover / 4) {
			if (to.state == PLAYING && is_at(pieces[i], to.row, to.column) && !safe)
				pieces[i].state = WAITING;
		} else if (i == mover ||
			(stacked && !errs("stack-splits") &&
				!(to.state == FINISHED && errs("unlisted-one-finishes"))) ||
			(both_wait && errs("start-is-a-stack"))) {
			pieces[i] = to;
		}
	}
}

static void draw_block(int row, int column) {
	memset(&picture[row][column], '.', 2);
	memset(&picture[row + 1][column], '.', 2);
}

static void draw_board(void) {
	for (int row = 0; row < 32; row++) {
		memset(picture[row], row % 31 ? ' ' : '-', 32);
		picture[row][0] = picture[row][31] = '|';
		picture[row][row] = '\\';
		picture[row][31 - row] = '/';
	}
	for (int i = 0; i <= FAR; i += 6) {
		draw_block(i, 0);
		draw_block(i, FAR);
		draw_block(0, i);
		draw_block(FAR, i);
	}
	for (int i = 5; i < FAR; i += 5) {
		draw_block(i, i);
		draw_block(i, FAR - i);
	}
}

int main(int argc, char **argv) {
	choose_mistakes(argc > 1 ? argv[1] : "");
	char letter = 0;
	char sticks[5];
	for (int moves = read_number(); moves > 0 && scanf(" %c %4s", &letter, sticks) == 2; moves--) {
		int steps = 0;
		for (int i = 0; i < 4; i++)
			steps += sticks[i] == 'F';
		move(letter >= 'a' ? letter - 'a' + 4 : letter - 'A',
			steps ? steps : 5 - errs("unlisted-mo-is-four"));
	}

	draw_board();
	for (int i = 0; i < 8; i++) {
		const Piece at = pieces[i];
		if (at.state == PLAYING && !(errs("home-is-off-the-board") && is_at(at, FAR, FAR)))
			picture[at.row + i % 4 / 2][at.column + i % 2] = "ABCDabcd"[i];
	}
	for (int row = 0; row < 32; row++)
		puts(picture[row]);
	return 0;
}
