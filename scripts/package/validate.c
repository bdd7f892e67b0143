/* An input validator: exits 42 for exactly one legal case in the exact form, and 43 otherwise.
 * scripts/export defines GAME and HEADER, and puts the game's model before this. */
#include "../src/games/game.h"

#include <string.h>

enum { VALID = 42, INVALID = 43 };

int main(void) {
	static Text input;
	static Text answer;
	const Rules rules = {HEADER, 0, true};
	if (!text_read(&input, stdin) || strlen(text_of(&input)) != input.length)
		return INVALID;
	return GAME.play(&rules, text_of(&input), 0, &answer) == ANSWERED ? VALID : INVALID;
}
