#include "source.h"

#include "../base/base.h"
#include "../system/system.h"

#include <limits.h>
#include <string.h>

/* A Python comment in the first two lines may name the old encoding. */
static void drop_coding_comment(Text *source) {
	for (int line = 0; line < 2; line++) {
		char *start = source->bytes + (skip_lines(text_of(source), line) - text_of(source));
		char *word = strstr(start, "coding");
		const bool is_in_comment = *start == '#' && word && word < next_line(start);
		if (!is_in_comment)
			continue;
		if (starts_with(word, "coding:") || starts_with(word, "coding="))
			memset(word, ' ', strlen("coding"));
	}
}

static void decode_latin1(Text *text) {
	Text decoded = {0};
	for (const char *c = text_of(text); *c; c++)
		add_character(&decoded, (unsigned char)*c);
	text_free(text);
	*text = decoded;
}

void load_source(const char *path, Text *source) {
	load_file(path, source);
	drop_byte_order_mark(source);
	if (!is_utf8(text_of(source))) {
		const bool was_cp949 = decode_cp949(source);
		if (!was_cp949)
			decode_latin1(source);
	}
	if (source->length > 0)
		drop_coding_comment(source);
}
