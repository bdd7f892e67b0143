/* usage: reference [--trace] < INPUT
 * Follows the headers, and hands each case to its game. */
#include "reference.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { GRID, OWNERSHIP, YUTNORI } Mode;

typedef struct {
	Mode game;
	int limit, sides, players, pieces;
	bool bottom_only, bonus_once, free_forks;
	Sticks sticks;
} Header;

static const Header USUAL = {GRID, 1000, 4, 2, 4, false, false, false, {true, 50}};

bool tracing;
static uint64_t stream;
static Header header;
static bool case_open;
static Watch watch;
static Ring ring;
static Yut yut;

uint64_t draw_word(void) {
	stream += UINT64_C(0x9E3779B97F4A7C15);
	uint64_t word = stream;
	word ^= word >> 30;
	word *= UINT64_C(0xBF58476D1CE4E5B9);
	word ^= word >> 27;
	word *= UINT64_C(0x94D049BB133111EB);
	return word ^ (word >> 31);
}

static void open_case(void) {
	if (case_open || header.game == GRID)
		return;
	case_open = true;
	ring = (Ring){.watch = &watch, .trace = tracing};
	yut_start(&yut, header.sides, header.players, header.pieces, &watch);
	yut.bonus_once = header.bonus_once;
	yut.free_forks = header.free_forks;
	yut.trace = tracing;
}

static void close_case(void) {
	static Text answer;
	if (!case_open)
		return;
	if (header.game == OWNERSHIP)
		ring_answer(&ring, &answer);
	else
		yut_answer(&yut, &answer);
	fputs(text_of(&answer), stdout);
	case_open = false;
}

static bool read_setting(void) {
	if (accept_word("limit")) {
		header.limit = read_number(1, 1000000000);
	} else if (accept_word("carry")) {
		header.bottom_only = !accept_word("any") && accept_word("bottom");
	} else if (accept_word("sides")) {
		header.sides = read_number(4, 8);
	} else if (accept_word("players")) {
		header.players = read_number(2, 4);
	} else if (accept_word("pieces")) {
		header.pieces = read_number(2, 5);
	} else if (accept_word("bonus")) {
		header.bonus_once = !accept_word("both") && accept_word("once");
	} else if (accept_word("backdos")) {
		header.sticks.has_backdos = !accept_word("off") && accept_word("on");
	} else if (accept_word("forks")) {
		header.free_forks = !accept_word("forced") && accept_word("free");
	} else if (accept_word("flat")) {
		header.sticks.flat = read_number(30, 70);
	} else if (accept_word("seed") && next_word()) {
		stream = strtoull(next_word(), NULL, 10);
		accept_word(next_word());
	} else {
		return false;
	}
	return true;
}

static bool read_header(void) {
	static const char *const NAMES[] = {"grid", "ownership", "yutnori"};
	for (Mode game = GRID; game <= YUTNORI; game++) {
		if (accept_word(NAMES[game])) {
			close_case();
			header = USUAL;
			header.game = game;
			stream = 1;
			while (read_setting())
				continue;
			return true;
		}
	}
	return false;
}

int main(int argc, char **argv) {
	tracing = argc > 1 && strcmp(argv[1], "--trace") == 0;
	header = USUAL;
	while (next_word() && !accept_word("quit")) {
		if (accept_word("restart")) {
			close_case();
		} else if (read_header()) {
			open_case();
		} else if (header.game == GRID) {
			printf("%d\n", read_and_play_grid(header.limit, header.bottom_only));
		} else {
			open_case();
			if (header.game == OWNERSHIP)
				ownership_entry(&ring);
			else
				yutnori_entry(&yut, header.sticks);
		}
	}
	close_case();
	return 0;
}
