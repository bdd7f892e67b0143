/* The one place that knows how UTF-8 and UTF-16 are made, and what a terminal can show. */
#include "base.h"

/* == UTF-8 == */

enum { CONTINUATION = 0x80, CONTINUATION_BITS = 6, CONTINUATION_VALUE = 0x3F };
enum { LAST_CODE = 0x10FFFF, FIRST_WIDE_CODE = 0x3000 }; /* Hangul is among the wide ones */

/* By length: the mark on a first byte, and the least code. */
static const struct {
	int mark;
	long least;
} FORMS[] = {[1] = {0, 0}, [2] = {0xC0, 0x80}, [3] = {0xE0, 0x800}, [4] = {0xF0, 0x10000}};

Character read_character(const char *string) {
	const unsigned char *bytes = (const unsigned char *)string;
	const Character stray = {STRAY_BYTE, 1};
	if (bytes[0] < CONTINUATION)
		return (Character){bytes[0], 1};
	int length = COUNT(FORMS) - 1;
	while (bytes[0] < FORMS[length].mark)
		length--;
	long code = bytes[0] - FORMS[length].mark;
	for (int i = 1; i < length; i++) {
		if ((bytes[i] & ~CONTINUATION_VALUE) != CONTINUATION)
			return stray;
		code = code << CONTINUATION_BITS | (bytes[i] & CONTINUATION_VALUE);
	}
	if (length == 1 || code < FORMS[length].least || code > LAST_CODE)
		return stray;
	return (Character){code, length};
}

void add_character(Text *text, long code) {
	char bytes[COUNT(FORMS)];
	int length = COUNT(FORMS) - 1;
	while (code < FORMS[length].least)
		length--;
	for (int i = length - 1; i > 0; i--) {
		bytes[i] = (char)(CONTINUATION | (code & CONTINUATION_VALUE));
		code >>= CONTINUATION_BITS;
	}
	bytes[0] = (char)(FORMS[length].mark | code);
	text_put(text, bytes, (size_t)length);
}

bool is_ascii(char byte) { return (unsigned char)byte < CONTINUATION; }

bool is_utf8(const char *string) {
	for (; *string; string += read_character(string).length)
		if (read_character(string).code == STRAY_BYTE)
			return false;
	return true;
}

int width_of(const char *bytes, size_t length) {
	int width = 0;
	for (const char *at = bytes; at < bytes + length; at += read_character(at).length) {
		const bool is_wide = read_character(at).code >= FIRST_WIDE_CODE;
		width += is_wide ? 2 : 1;
	}
	return width;
}

/* == UTF-16 == */

/* The unit at that offset of a text that starts with its mark. */
static long unit_at(const Text *saved, size_t at) {
	const unsigned char *bytes = (const unsigned char *)text_of(saved);
	const long first = bytes[at];
	const long second = bytes[at + 1];
	const bool is_low_byte_first = bytes[0] == 0xFF;
	if (is_low_byte_first)
		return (second << CHAR_BIT) | first;
	return (first << CHAR_BIT) | second;
}

/* A character above 0xFFFF takes two units, each with ten of its bits. */
static void decode_utf16(const Text *saved, Text *source) {
	enum { FIRST_HALF = 0xD800, SECOND_HALF = 0xDC00, HALVES = 0x400, FIRST_LONG_CODE = 0x10000 };
	long start = 0;
	for (size_t at = 2; at + 1 < saved->length; at += 2) {
		const long unit = unit_at(saved, at);
		if (unit >= FIRST_HALF && unit < FIRST_HALF + HALVES)
			start = FIRST_LONG_CODE + (unit - FIRST_HALF) * HALVES;
		else if (unit >= SECOND_HALF && unit < SECOND_HALF + HALVES)
			add_character(source, start + unit - SECOND_HALF);
		else
			add_character(source, unit);
	}
}

void drop_byte_order_mark(Text *text) {
	static const char UTF8_MARK[] = "\xEF\xBB\xBF";
	if (starts_with(text_of(text), "\xFF\xFE") || starts_with(text_of(text), "\xFE\xFF")) {
		Text decoded = {0};
		decode_utf16(text, &decoded);
		text_free(text);
		*text = decoded;
	}
	if (starts_with(text_of(text), UTF8_MARK))
		text_drop_front(text, strlen(UTF8_MARK));
}

/* == Safe text == */

enum { LONGEST_LINE = 200 };
enum { DELETE_CODE = 0x7F, LAST_CONTROL = 0x9F };
enum { LINE_SEPARATOR = 0x2028, RIGHT_TO_LEFT_OVERRIDE = 0x202E };

static bool is_safe(long code) {
	const bool is_control =
		(code < ' ' && code != '\t') || (code >= DELETE_CODE && code <= LAST_CONTROL);
	const bool reorders_a_line = code >= LINE_SEPARATOR && code <= RIGHT_TO_LEFT_OVERRIDE;
	return code != STRAY_BYTE && !is_control && !reorders_a_line;
}

const char *made_safe(const char *string) {
	Text safe = {0};
	while (*string) {
		const Character character = read_character(string);
		if (is_safe(character.code))
			text_put(&safe, string, (size_t)character.length);
		else
			text_put(&safe, "?", 1);
		string += character.length;
	}
	return text_kept(&safe);
}

const char *shortened(const char *string, size_t most) {
	if (strlen(string) <= most)
		return made_safe(string);
	int length = 0;
	while (length + read_character(string + length).length <= (int)most)
		length += read_character(string + length).length;
	return made_safe(kept("%.*s...", length, string));
}

void add_lines(Text *text, const char *margin, const char *lines, int most) {
	for (int shown = 0; *lines && shown < most; shown++) {
		text_add(text, "%s%s\n", margin, shortened(first_line(lines), LONGEST_LINE));
		lines = next_line(lines);
	}
	if (*lines)
		text_add(text, "%s...\n", margin);
}

void add_last_lines(Text *text, const char *margin, const char *lines, int most) {
	const int count = count_lines(lines);
	if (count > most)
		text_add(text, "%s...\n", margin);
	add_lines(text, margin, skip_lines(lines, count - most), most);
}
