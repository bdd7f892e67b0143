#include "game.h"

#include <string.h>

bool can_be_made(const Mistake *mistake, const Rules *rules) {
	return !mistake->only_under || strcmp(mistake->only_under, rules->header) == 0;
}

bool scan_if(Scan *scan, const char *literal) {
	if (!scan->good || !starts_with(scan->at, literal))
		return false;
	scan->at += strlen(literal);
	return true;
}

void scan_literal(Scan *scan, const char *literal) { scan->good = scan_if(scan, literal); }

int scan_number(Scan *scan, int low, int high, char after) {
	const char *digit = scan->at;
	long long value = 0;
	for (; *digit >= '0' && *digit <= '9' && value <= high; digit++)
		value = 10 * value + (*digit - '0');
	const bool padded = *scan->at == '0' && digit > scan->at + 1;
	scan->good &= digit > scan->at && !padded && value >= low && value <= high && *digit == after;
	if (!scan->good)
		return low;
	scan->at = digit + 1;
	return (int)value;
}

bool scan_is_done(const Scan *scan) { return scan->good && *scan->at == '\0'; }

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

long size_in_lines(const Rules *rules, const char *text) {
	(void)rules;
	long size = 1000L * count_lines(text);
	for (; *text; text++)
		size += *text >= '0' && *text <= '9' ? *text - '0' : 0;
	return size;
}

bool simplify_lines(const char *text, int step, Text *simpler) {
	return drop_lines(text, 0, step, simpler);
}

long one_line(const char *text) {
	(void)text;
	return 1;
}
