/* The one place where an output is compared with an answer. A package's validator is this too. */
#ifndef COMPARE_H
#define COMPARE_H

#include "../base/base.h"

/* The last is for ownership. It takes the number after each of the labels A to D. If a label is
 * missing, or four more numbers follow, it takes the last four numbers. */
typedef enum { BY_WORDS, BY_LINES, BY_PLAYERS } Comparison;

/* Makes an output as a judge sees it: no byte-order mark, LF after each line, no trailing blanks,
 * and no blank line at either end. */
void tidy(Text *text);

/* Replaces `essence` with the part of a tidy output that counts, one item to a line. */
void essence_of(Comparison comparison, const char *output, Text *essence);
bool answers_match(Comparison comparison, const char *a, const char *b);
/* Says which of its two ways BY_PLAYERS takes. */
bool is_read_by_labels(const char *output);

#endif
