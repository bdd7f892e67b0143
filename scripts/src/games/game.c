#include "game.h"

#include <string.h>

static void add_lines_outside(const char *text, int from, int to, Text *shorter) {
	for (int line = 0; *text; line++) {
		const char *next = next_line(text);
		if (line < from || line >= to)
			text_put(shorter, text, (size_t)(next - text));
		text = next;
	}
}

bool drop_lines(const char *text, int first, int step, Text *shorter) {
	static const int RUNS[] = {64, 32, 16, 8, 6, 4, 3, 2, 1};
	const int lines = count_lines(text);
	for (int i = 0; i < COUNT(RUNS); i++) {
		const int stride = RUNS[i] > 4 ? RUNS[i] : 1;
		for (int end = lines; end - RUNS[i] >= first; end -= stride) {
			if (step-- == 0) {
				add_lines_outside(text, end - RUNS[i], end, shorter);
				return true;
			}
		}
	}
	return false;
}

void vary_lines(Random *random, const char *text, const char *line, Text *varied) {
	enum { PUT_IN, TAKE_OUT, CHANGE };
	const int edit = random_between(random, PUT_IN, CHANGE);
	const char *at = skip_lines(text, random_between(random, 0, count_lines(text)));
	text_put(varied, text, (size_t)(at - text));
	text_add(varied, "%s%s", edit == TAKE_OUT ? "" : line, edit == PUT_IN ? at : next_line(at));
}

long size_in_lines(const Variant *variant, const char *text) {
	(void)variant;
	long size = 1000L * count_lines(text);
	for (; *text; text++)
		size += *text >= '0' && *text <= '9' ? *text - '0' : 0;
	return size;
}

long one_line(const char *text) {
	(void)text;
	return 1;
}

bool is_whole_number(const char *line) {
	line += *line == '-';
	return line_length(line) > 0 && strspn(line, "0123456789") == strcspn(line, "\n");
}
