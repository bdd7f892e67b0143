/* An input validator: exits 42 for exactly one legal case in the exact form, and 43 otherwise.
 * export puts the game's model before this, and defines MODEL and HEADER. */
#include "../src/games/model.h"

#include <string.h>

enum { VALID = 42, INVALID = 43 };

Model MODEL;

int main(void) {
	static Text input;
	static Text answer;
	static Watch watch;
	const Variant variant = {HEADER, 0, true};
	if (!text_read(&input, stdin) || strlen(text_of(&input)) != input.length)
		return INVALID;
	return MODEL(&variant, text_of(&input), &watch, &answer) == ANSWERED ? VALID : INVALID;
}
