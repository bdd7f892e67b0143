/* An output validator, which compares as judge does: validator INPUT ANSWER FEEDBACK < OUTPUT
 * It exits 42 for a right output, and 43 for a wrong one. export defines COMPARISON. */
#include "../src/games/compare.h"

enum { RIGHT = 42, WRONG = 43 };

int main(int argc, char **argv) {
	static Text answer;
	static Text output;
	FILE *file = argc > 2 ? fopen(argv[2], "rb") : NULL;
	if (!file)
		return 1;
	const bool has_both = text_read(&answer, file) && text_read(&output, stdin);
	fclose(file);
	if (!has_both)
		return 1;
	tidy(&answer);
	tidy(&output);
	return answers_match((Comparison)COMPARISON, text_of(&output), text_of(&answer)) ? RIGHT
																					 : WRONG;
}
