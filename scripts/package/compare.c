/* An output validator, which compares as judge does: validator INPUT ANSWER FEEDBACK < OUTPUT
 * It exits 42 for a right output, and 43 for a wrong one. export defines COMPARISON. */
#include "../src/games/model.h"

enum { RIGHT = 42, WRONG = 43 };
enum { ANSWER_ARGUMENT = 2 };

int main(int argc, char **argv) {
	static Text answer;
	static Text output;
	if (argc <= ANSWER_ARGUMENT)
		return 1;
	FILE *file = fopen(argv[ANSWER_ARGUMENT], "rb");
	if (!file)
		return 1;
	const bool has_answer = text_read(&answer, file);
	fclose(file);
	if (!has_answer)
		return 1;
	if (!text_read(&output, stdin))
		return 1;
	tidy(&answer);
	tidy(&output);
	if (answers_match((Comparison)COMPARISON, text_of(&output), text_of(&answer)))
		return RIGHT;
	return WRONG;
}
