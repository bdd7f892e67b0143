/* The checked functions of Visual Studio that solutions use, for compilers without them. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Each %s, %c and %[ is followed by its buffer's size, which scanf must not be given. */
static inline int scanf_without_sizes(const char *format, ...) {
	void *to[12] = {NULL};
	size_t count = 0;
	va_list arguments;
	va_start(arguments, format);
	for (const char *c = strchr(format, '%'); c && count < 12; c = strchr(c + 1, '%')) {
		const char *kind = c + 1 + strspn(c + 1, "*0123456789hlLjzt");
		if (*kind != '%' && c[1] != '*') {
			to[count++] = va_arg(arguments, void *);
			if (*kind == 's' || *kind == 'c' || *kind == '[')
				(void)va_arg(arguments, unsigned);
		}
		c = kind;
	}
	va_end(arguments);
	return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
		to[10], to[11]);
}

static inline int reopen_checked(FILE **opened, const char *name, const char *mode, FILE *stream) {
	*opened = freopen(name, mode, stream);
	return *opened == NULL;
}

#define scanf_s scanf_without_sizes
#define freopen_s reopen_checked
#define printf_s printf
