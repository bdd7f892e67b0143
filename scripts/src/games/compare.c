/* Compares an output with an answer. A package's validator is this too. */
#include "model.h"

#define WHITE_SPACE " \t\n\v\f"
#define DIGITS "0123456789"

static void trim_end(Text *text, const char *unwanted) {
	while (text->length > 0 && strchr(unwanted, text->bytes[text->length - 1]))
		text->length--;
}

/* For a text that is being rewritten in place, and so has room. */
static void put_byte(Text *text, char byte) {
	text->bytes[text->length] = byte;
	text->length++;
}

/* True for LF, and for a CR that is not part of CR LF or CR CR LF. */
static bool ends_line(const char *c) {
	if (*c == '\r')
		return !starts_with(c, "\r\n") && !starts_with(c, "\r\r\n");
	return *c == '\n';
}

void tidy(Text *text) {
	drop_byte_order_mark(text); /* PowerShell saves answers as UTF-16 */
	text_put(text, "", 0); /* so that even an empty text has bytes */
	const char *end = text->bytes + text->length;
	text->length = 0;
	for (const char *c = text->bytes; c < end; c++) {
		if (ends_line(c)) {
			trim_end(text, " \t");
			put_byte(text, '\n');
		} else if (*c == '\0') {
			put_byte(text, '?');
		} else if (*c != '\r') {
			put_byte(text, *c);
		}
	}
	trim_end(text, " \t\n");
	text->bytes[text->length] = '\0';
	if (text->length > 0)
		text_put(text, "\n", 1);
}

static void add_words(const char *output, Text *answer) {
	const char *word = output + strspn(output, WHITE_SPACE);
	while (*word) {
		const size_t length = strcspn(word, WHITE_SPACE);
		text_put(answer, word, length);
		text_put(answer, "\n", 1);
		word += length;
		word += strspn(word, WHITE_SPACE);
	}
}

/* == Ownership's four counts == */

enum { PLAYERS = 4 };

typedef struct {
	const char *start; /* NULL if there is no such number */
	int length;
} Number;

typedef struct {
	Number labelled[PLAYERS]; /* the last after each of A to D */
	Number last[PLAYERS];
	int unlabelled; /* how many follow the last labelled one */
	int numbers;
} Counts;

/* In bytes. Hangul counts as letters, and other signs as punctuation. */
static int length_of_letters(const char *text) {
	enum { FIRST_HANGUL = 0xAC00, LAST_HANGUL = 0xD7A3 };
	int length = 0;
	for (;;) {
		const Character next = read_character(text + length);
		const bool is_hangul = next.code >= FIRST_HANGUL && next.code <= LAST_HANGUL;
		if (!is_hangul && !isalpha((unsigned char)text[length]))
			return length;
		length += next.length;
	}
}

/* The player whose letter is the whole of the word at `word`, or NONE. */
static int player_named(const char *output, const char *word) {
	const bool follows_digit = word > output && isdigit((unsigned char)word[-1]);
	if (length_of_letters(word) > 1 || follows_digit || isdigit((unsigned char)word[1]))
		return NONE;
	if (*word < 'A' || *word > 'D')
		return NONE;
	return *word - 'A';
}

/* `player` is the one whose label came before the number, or NONE. */
static void add_number(Counts *counts, Number number, int player) {
	memmove(counts->last, counts->last + 1, (PLAYERS - 1) * sizeof number);
	counts->last[PLAYERS - 1] = number;
	counts->unlabelled++;
	counts->numbers++;
	if (player == NONE)
		return;
	if (number.start[0] == '-' && number.start[-1] == 'A' + player) { /* as in A-2 */
		number.start++;
		number.length--;
	}
	counts->labelled[player] = number;
	counts->unlabelled = 0;
}

/* After a label, 2.5 is not 2, but 2.0 is. */
static bool has_fraction(const char *end) {
	return *end == '.' && strspn(end + 1, DIGITS) > strspn(end + 1, "0");
}

static Counts read_counts(const char *output) {
	Counts counts = {0};
	int player = NONE;
	const char *at = output;
	while (*at) {
		const char *digits = *at == '-' ? at + 1 : at;
		if (isdigit((unsigned char)*digits)) {
			const char *end = digits + strspn(digits, DIGITS);
			if (player != NONE && has_fraction(end))
				end += 1 + strspn(end + 1, DIGITS);
			add_number(&counts, (Number){at, (int)(end - at)}, player);
			player = NONE;
			at = end;
		} else if (length_of_letters(at) > 0) {
			player = player_named(output, at);
			at += length_of_letters(at);
		} else {
			at++;
		}
	}
	return counts;
}

/* True if every player has a labelled number, and fewer than four numbers follow those. */
static bool uses_labels(const Counts *counts) {
	for (int player = 0; player < PLAYERS; player++)
		if (!counts->labelled[player].start)
			return false;
	return counts->unlabelled < PLAYERS;
}

/* True if the last four letters from A to D that stand alone, in any case, are all four of them
 * in another order. */
static bool has_shuffled_letters(const char *output) {
	char letters[PLAYERS + 1] = "    ";
	for (const char *at = output; *at; at++) {
		const bool is_alone =
			(at == output || !isalpha((unsigned char)at[-1])) && !isalpha((unsigned char)at[1]);
		if (is_alone && strchr("ABCDabcd", *at)) {
			memmove(letters, letters + 1, PLAYERS - 1);
			letters[PLAYERS - 1] = (char)toupper(*at);
		}
	}
	return strspn("ABCD", letters) == PLAYERS && !equals(letters, "ABCD");
}

CountsForm form_of_counts(const char *output) {
	const Counts counts = read_counts(output);
	if (uses_labels(&counts))
		return LABELLED;
	if (counts.numbers < PLAYERS || has_shuffled_letters(output))
		return UNREADABLE;
	return counts.numbers == PLAYERS ? JUST_FOUR : LAST_FOUR;
}

static void add_counts(const char *output, Text *answer) {
	const Counts counts = read_counts(output);
	const Number *numbers = uses_labels(&counts) ? counts.labelled : counts.last;
	for (int player = 0; player < PLAYERS; player++)
		if (numbers[player].start)
			text_add(answer, "%.*s\n", numbers[player].length, numbers[player].start);
}

/* == Comparing == */

void extract_answer(Comparison comparison, const char *output, Text *answer) {
	text_set(answer, "");
	switch (comparison) {
	case BY_WORDS:
		add_words(output, answer);
		break;
	case BY_LINES:
		text_set(answer, output);
		break;
	case BY_PLAYERS:
		add_counts(output, answer);
	}
}

bool answers_match(Comparison comparison, const char *a, const char *b) {
	Text left = {0};
	Text right = {0};
	extract_answer(comparison, a, &left);
	extract_answer(comparison, b, &right);
	const bool match = equals(text_of(&left), text_of(&right));
	text_free(&left);
	text_free(&right);
	return match;
}
