/* A solution with one mistake. scripts/export defines GAME, HEADER and MISTAKE, and puts the
 * game's model before this. */
#include "../src/games/game.h"

int main(void) {
	static Text input;
	static Text answer;
	const Rules rules = {HEADER, 0, true};
	if (!text_read(&input, stdin))
		return 1;
	GAME.play(&rules, text_of(&input), MISTAKE, &answer);
	fputs(text_of(&answer), stdout);
	return 0;
}
