/* Prints plain cases of a problem, as one batch that the solver reads under that problem. */
#include "task.h"

int generate_command(void) {
	static Text text;
	Random random = seeded_random();
	const long count = (long)number_option("count");
	const bool needs_restart = !task.game->case_lines && !task.game->reads_header;
	for (long i = 0; i < count && !ferror(stdout); i++) {
		text_set(&text, i > 0 && needs_restart ? "restart\n" : "");
		task.game->generate(&task.rules, &random, ANY_SIZE, &text);
		fputs(text_of(&text), stdout);
	}
	return 0;
}
