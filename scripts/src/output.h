/* Output as a judge sees it. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <stddef.h>

/* A file's text with LF between its lines, and without a byte-order mark, trailing blanks or
 * trailing line ends. The caller frees it. Exits 2 if the file cannot be read. */
char *read_tidied(const char *path, size_t *length);

#endif
