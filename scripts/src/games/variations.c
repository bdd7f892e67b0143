/* Changes the text of a case, to make it smaller or to make another like it. */
#include "games.h"

/* Adds all but `count` lines, of which the first is line `from`. */
static void add_lines_outside(const char *text, int from, int count, Text *shorter) {
	const char *gap = skip_lines(text, from);
	text_put(shorter, text, (size_t)(gap - text));
	text_add(shorter, "%s", skip_lines(gap, count));
}

bool drop_lines(const char *text, int first, int step, Text *shorter) {
	static const int RUNS[] = {64, 32, 16, 8, 6, 4, 3, 2, 1};
	enum { LONGEST_SLIDING = 4 }; /* such a run is tried at every line; longer ones end to end */
	const int lines = count_lines(text);
	int way = 0;
	for (int i = 0; i < COUNT(RUNS); i++) {
		const int stride = RUNS[i] > LONGEST_SLIDING ? RUNS[i] : 1;
		for (int end = lines; end - RUNS[i] >= first; end -= stride) {
			if (way == step) {
				add_lines_outside(text, end - RUNS[i], RUNS[i], shorter);
				return true;
			}
			way++;
		}
	}
	return false;
}

void vary_lines(Random *random, const char *text, const char *line, Text *varied) {
	enum { PUT_IN, TAKE_OUT, CHANGE };
	const int edit = random_between(random, PUT_IN, CHANGE);
	const char *at = skip_lines(text, random_between(random, 0, count_lines(text)));
	text_put(varied, text, (size_t)(at - text));
	if (edit == PUT_IN)
		text_add(varied, "%s%s", line, at);
	else if (edit == TAKE_OUT)
		text_add(varied, "%s", next_line(at));
	else
		text_add(varied, "%s%s", line, next_line(at));
}

long size_in_lines(const Variant *variant, const char *text) {
	const long size_of_line = 1000;
	(void)variant;
	long size = size_of_line * count_lines(text);
	for (; *text; text++)
		if (*text >= '0' && *text <= '9')
			size += *text - '0';
	return size;
}

long one_line(const char *text) {
	(void)text;
	return 1;
}

bool is_whole_number(const char *line) {
	if (*line == '-')
		line++;
	const int digits = (int)strspn(line, "0123456789");
	return digits > 0 && digits == line_length(line);
}

const char *cut_down(const Game *game, const char *text, Chooser *choose, void *context) {
	Text variation = {0};
	int step = 0;
	for (;;) {
		text_clear(&variation);
		const bool has_variation = game->simplify(text, step, &variation);
		const char *chosen = choose(context, has_variation ? text_of(&variation) : NULL);
		if (chosen) {
			text = chosen;
			step = 0;
		} else if (has_variation) {
			step++;
		} else {
			text_free(&variation);
			return text;
		}
	}
}
