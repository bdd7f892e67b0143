/* The ring game. */
#include "reference.h"

#include <stdio.h>
#include <string.h>

static char owners[17]; /* a string: a letter for each cell, or '-' */
static int walked[4];
static int rounds;

static bool is_over(void) { return !strchr(owners + 1, '-'); }

void ownership_start(void) {
	memset(owners, '-', 16);
	memset(walked, 0, sizeof walked);
	rounds = 0;
}

static void play(const int dice[4]) {
	rounds++;
	for (int player = 0; player < 4 && !is_over(); player++) {
		walked[player] += dice[player];
		const int cell = walked[player] % 16;
		const bool claims = cell != 0 && owners[cell] == '-';
		if (claims)
			owners[cell] = "ABCD"[player];
		if (!tracing)
			continue;
		printf(" round=%d player=%c die=%d cell=%d ", rounds, "ABCD"[player], dice[player], cell);
		if (claims)
			printf("claimed\n");
		else
			printf("owner=%c\n", owners[cell]);
	}
}

static void roll(void) {
	int dice[4];
	for (int player = 0; player < 4; player++)
		dice[player] = (int)(draw_word() >> 62) + 1;
	play(dice);
}

void ownership_entry(void) {
	if (accept_word("autoplay")) {
		while (!is_over())
			roll();
	} else if (accept_word("roll")) {
		const int count = number_on_this_line() ? read_number(1, 1000000000) : 1;
		for (int i = 0; i < count && !is_over(); i++)
			roll();
	} else if (!(accept_word("A") && accept_word("B") && accept_word("C") && accept_word("D"))) {
		int dice[4];
		for (int player = 0; player < 4; player++)
			dice[player] = read_number(1, 4);
		play(dice);
	}
}

void ownership_answer(void) {
	for (const char *player = "ABCD"; *player; player++) {
		int count = 0;
		for (const char *owner = owners; *owner; owner++)
			count += *owner == *player;
		printf("%c=%d%c", *player, count, player[1] ? ' ' : '\n');
	}
}
