/* Yutnori from plain entries. A station is a number, and each piece keeps a list of those that it
 * has walked. */
#include "contest.h"

enum { START = 0, OUTER = 100, INNER = 200, CENTRE = 300, END = 400 }; /* a spoke adds its number */

typedef struct {
	int at, steps, behind[256];
} Piece;

static Piece pieces[4][5];
static int sides, players, count;
static int player, winner = -1, owed = 1, held, throws;

static int next_station(const Piece *piece, bool first) {
	const int at = piece->at;
	const int spoke = at % 100;
	if (at == 5 * sides || at == END)
		return END;
	if (at < OUTER) {
		const bool fork =
			at > 0 && at % 5 == 0 && at / 5 <= (errs("unlisted-one-fork") ? 1 : sides - 2);
		return fork && (first || errs("cuts-in-passing")) ? OUTER + at / 5 : at + 1;
	}
	if (at == CENTRE) {
		const bool straight = (sides == 4 || errs("unlisted-last-fork-heads-home")) &&
			piece->behind[piece->steps - 1] == INNER + sides - 2;
		return INNER + sides - !(first || straight || errs("wrong-way-from-centre"));
	}
	if (spoke <= sides - 2)
		return at < INNER ? INNER + spoke : CENTRE;
	return at < INNER ? 5 * spoke : OUTER + spoke;
}

static void walk(Piece *piece, int steps, bool goes_long) {
	if (steps < 0 && errs("backdo-does-not-retrace") && piece->at < OUTER)
		piece->steps = 0;
	if (steps < 0 && piece->steps > 0)
		piece->at = piece->behind[--piece->steps];
	else if (steps < 0)
		piece->at = piece->at > 1 || errs("unlisted-r1-to-start") ? piece->at - 1 : 5 * sides;
	for (int i = 0; i < steps; i++) {
		const int next = i == 0 && goes_long && piece->at == CENTRE
			? INNER + sides - 1
			: next_station(piece, i == 0 && !goes_long);
		if (piece->at != START)
			piece->behind[piece->steps++ % 256] = piece->at;
		piece->at = next == 5 * sides && errs("finishes-on-home") ? END : next;
	}
}

/* True if it captures. */
static bool move(int number, int steps, bool goes_long) {
	Piece mover = pieces[player][number];
	const int from = mover.at;
	if (from == END || (from == START && steps < 0))
		return false;
	walk(&mover, steps, goes_long);
	bool captured = false;
	int finished = 0;
	for (int i = 0; i < players * count; i++) {
		Piece *piece = &pieces[i / count][i % count];
		const bool own = i / count == player;
		const bool carried = i % count == number || (piece->at == from && from != START);
		if (own && (carried || piece->at == mover.at))
			*piece = mover;
		if (!own && piece->at == mover.at && mover.at != END) {
			piece->at = piece->steps = START;
			captured = true;
		}
		finished += own && piece->at == END;
	}
	winner = finished == count ? player : -1;
	return captured;
}

static void play_entry(const char *line) {
	static const char *const NAMES[] = {"backdo", "do", "gae", "geol", "yut", "mo"};
	const bool used = strncmp(line, "use ", 4) == 0;
	int steps = 0;
	while (steps < 5 && !strstr(line, NAMES[steps]))
		steps++;
	const char *digit = strpbrk(line, "12345");
	const bool captured =
		digit && move(*digit - '1', steps ? steps : -1, strstr(line, "long") != NULL);
	const bool again = !used && steps >= 4 + errs("unlisted-yut-earns-nothing");
	throws += !used;
	held += (strstr(line, "hold") != NULL) - used;
	owed += again - !used;
	if (captured && !(steps >= 4 && errs("one-extra-throw")) &&
		!(steps == 1 && errs("unlisted-weak-do")))
		owed++;
	if (owed <= 0 && held <= 0 && winner < 0) {
		player = (player + 1) % players;
		owed = 1;
	}
}

static void print_station(int at) {
	if (at % 100 == 0)
		fputs(at == CENTRE ? "C" : at == END ? "end" : "start", stdout);
	else if (at < OUTER)
		printf("R%d", at);
	else
		printf("S%d%c", at % 100, at < INNER ? 'a' : 'b');
}

int main(int argc, char **argv) {
	choose_mistakes(argc > 1 ? argv[1] : "");
	sides = read_number();
	players = read_number();
	count = read_number();
	if (players < 1 || count < 1)
		return 1;
	char line[64];
	if (scanf("%63[^\n]", line) == 1 && strstr(line, "bonus=once")) /* the rest of the header */
		choose_mistakes("one-extra-throw");
	while (winner < 0 && scanf(" %63[^\n]", line) == 1)
		play_entry(line);

	if (winner < 0)
		printf("winner=none throws=%d next=%d", throws, player + 1);
	else
		printf("winner=%d throws=%d next=none", winner + 1, throws);
	for (int i = 0; i < players * count; i++) {
		printf(i % count ? "," : " p%d=", i / count + 1);
		print_station(pieces[i / count][i % count].at);
	}
	putchar('\n');
	return 0;
}
