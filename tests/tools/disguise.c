/* usage: disguise SEED < CLEAN
 * Prints clean ASCII input again in a random mix of the forms that docs/input.md accepts. */
#include "../../scripts/src/base/base.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define PICK(choices) (choices)[random_between(&dice, 0, COUNT(choices) - 1)]

typedef enum { UTF8, UTF16_LE, UTF16_BE } Encoding;

static Random dice;
static Encoding encoding;
static bool keeps_case; /* a word of one letter may be a piece of team-yut */

static void put_unit(int unit) {
	putchar(encoding == UTF16_LE ? unit & 0xFF : unit >> 8);
	putchar(encoding == UTF16_LE ? unit >> 8 : unit & 0xFF);
}

static void put_code(int code) {
	static const int LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
	if (encoding == UTF8) {
		int trail = (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF);
		putchar(LEADS[trail] | code >> 6 * trail);
		while (trail-- > 0)
			putchar(0x80 | (code >> 6 * trail & 0x3F));
	} else if (code > 0xFFFF) {
		put_unit(0xD800 | (code - 0x10000) >> 10);
		put_unit(0xDC00 | (code & 0x3FF));
	} else {
		put_unit(code);
	}
}

static void put_disguised(int code) {
	static const int INVISIBLE[] = {0xFEFF, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0x1A};
	if (random_chance(&dice, 3))
		put_code(PICK(INVISIBLE));
	if (code >= 'a' && code <= 'z' && !keeps_case && random_chance(&dice, 30))
		code = toupper(code);
	put_code(code > ' ' && code <= '~' && random_chance(&dice, 10) ? code + 0xFEE0 : code);
}

static void put_text(const wchar_t *text) {
	while (*text)
		put_disguised((int)*text++);
}

static void put_separators(int least) {
	static const wchar_t *const SEPARATORS[] = {L" ", L"\t", L",", L";", L"\"", L"'", L"`", L"[",
		L"]", L"(", L")", L"{", L"}", L"\u2018", L"\u2019", L"\u201C", L"\u201D", L"\u00A0",
		L"\u2000", L"\u2005", L"\u200A", L"\u202F", L"\u3000", L"&nbsp;"};
	for (int i = 0; i < least || random_chance(&dice, 25); i++)
		put_text(PICK(SEPARATORS));
}

static void put_line_ends(void) {
	static const wchar_t *const COMMENTS[] = {L"# 1 2 3 4", L"// gae=1", L"#\uC737 \U0001F3B2"};
	static const char *const ENDS[] = {"\n", "\r\n", "\r\r\n", "\r"};
	do {
		put_separators(0);
		if (random_chance(&dice, 15))
			put_text(PICK(COMMENTS));
		for (const char *c = PICK(ENDS); *c; c++)
			put_code(*c);
	} while (random_chance(&dice, 15));
	put_separators(0);
}

static void put_word(const char *word) {
	static const struct {
		const char *name;
		const wchar_t *composed, *decomposed;
		const char *cp949;
	} THROWS[] = {
		{"do", L"\uB3C4", L"\u1103\u1169", "\xB5\xB5"},
		{"gae", L"\uAC1C", L"\u1100\u1162", "\xB0\xB3"},
		{"geol", L"\uAC78", L"\u1100\u1165\u11AF", "\xB0\xC9"},
		{"yut", L"\uC737", L"\u110B\u1172\u11BE", "\xC0\xB7"},
		{"mo", L"\uBAA8", L"\u1106\u1169", "\xB8\xF0"},
		{"backdo", L"\uBE7D\uB3C4", L"back-do", "\xBB\xAA\xB5\xB5"},
	};
	for (int i = 0; i < COUNT(THROWS); i++) {
		if (strcmp(word, THROWS[i].name) != 0 || random_chance(&dice, 30))
			continue;
		if (encoding == UTF8 && random_chance(&dice, 30))
			fputs(THROWS[i].cp949, stdout);
		else
			put_text(random_chance(&dice, 50) ? THROWS[i].composed : THROWS[i].decomposed);
		return;
	}
	keeps_case = word[1] == '\0';
	while (*word)
		put_disguised(*word++);
}

int main(int argc, char **argv) {
	if (argc != 2)
		return 2;
	dice.state = strtoull(argv[1], NULL, 10);
	encoding = (Encoding)(dice.state % 3);
	if (encoding != UTF8)
		put_code(0xFEFF);
	char word[64];
	for (int c = 0; c != EOF;) {
		if (scanf("%63[^ ,=\n]", word) == 1)
			put_word(word);
		c = getchar();
		if (c == '\n')
			put_line_ends();
		else if (c != EOF)
			put_separators(c != '=');
		if (c == '=') {
			put_disguised(c);
			put_separators(0);
		}
	}
	return 0;
}
