#define _POSIX_C_SOURCE 200809L

#include "files.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_LINE = 200 };

const char *script_name = "toolbox";

void die(const char *format, ...) {
	char message[2 * PATH_SIZE];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(message, sizeof message, format, arguments);
	va_end(arguments);
	fflush(stdout);
	fprintf(stderr, "%s: ", script_name);
	print_name(stderr, message);
	fputc('\n', stderr);
	exit(2);
}

const char *join_path(Path path, const char *folder, const char *name) {
	if (snprintf(path, PATH_SIZE, "%s/%s", folder, name) >= PATH_SIZE)
		die("a path in %s is too long", folder);
	return path;
}

int stem_length(const char *name) {
	const char *dot = strrchr(name, '.');
	return (int)(dot ? (size_t)(dot - name) : strlen(name));
}

bool is_file(const char *path) {
	struct stat status;
	return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_folder(const char *path) {
	struct stat status;
	return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void load_file(const char *path, Text *text) {
	FILE *file = fopen(path, "rb");
	if (!file || !text_read(text, file))
		die("cannot read %s: %s", path, strerror(errno));
	fclose(file);
}

void save_file(const char *path, const char *bytes, size_t length) {
	FILE *file = fopen(path, "wb");
	if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0)
		die("cannot write %s: %s", path, strerror(errno));
}

/* PowerShell saves answers as UTF-16. Answers are ASCII, so any other unit becomes '?'. */
static void drop_mark(Text *text) {
	char *bytes = text->bytes;
	const bool little = starts_with(bytes, "\xFF\xFE");
	if (little || starts_with(bytes, "\xFE\xFF")) {
		for (size_t unit = 1; unit < text->length / 2; unit++)
			bytes[unit - 1] = (char)(bytes[2 * unit + little] ? '?' : bytes[2 * unit + !little]);
		text->length = text->length / 2 - 1;
	} else if (starts_with(bytes, "\xEF\xBB\xBF")) {
		text->length -= 3;
		memmove(bytes, bytes + 3, text->length);
	}
	bytes[text->length] = '\0';
}

static void trim_end(Text *text, const char *unwanted) {
	while (text->length > 0 && strchr(unwanted, text->bytes[text->length - 1]))
		text->length--;
}

void load_tidied(const char *path, Text *text) {
	load_file(path, text);
	drop_mark(text);
	char *bytes = text->bytes;
	const char *end = bytes + text->length;
	text->length = 0;
	for (const char *c = bytes; c < end; c++) {
		if (*c != '\r' && *c != '\n') {
			bytes[text->length++] = (char)(*c ? *c : '?');
		} else if (!starts_with(c, "\r\n") && !starts_with(c, "\r\r\n")) {
			trim_end(text, " \t");
			if (text->length > 0)
				bytes[text->length++] = '\n';
		}
	}
	trim_end(text, " \t\n");
	text_put(text, "\n", text->length > 0);
}

/* The bytes of a character that is safe to show, or 0. */
static size_t safe_length(const unsigned char *c, size_t left) {
	if (*c < 0x80)
		return (*c >= ' ' && *c != 0x7F) || *c == '\t';
	const size_t length = 2U + (*c >= 0xE0) + (*c >= 0xF0);
	if (*c < 0xC2 || *c > 0xF4 || length > left)
		return 0;
	for (size_t i = 1; i < length; i++)
		if ((c[i] & 0xC0) != 0x80)
			return 0;
	const bool control = *c == 0xC2 && c[1] < 0xA0;
	const bool reorders = *c == 0xE2 && c[1] == 0x80 && c[2] >= 0xA8 && c[2] <= 0xAE;
	return control || reorders ? 0 : length;
}

void print_safely(FILE *file, const char *bytes, size_t length) {
	for (size_t at = 0; at < length;) {
		const size_t safe = safe_length((const unsigned char *)bytes + at, length - at);
		fwrite(safe ? bytes + at : "?", 1, safe ? safe : 1, file);
		at += safe ? safe : 1;
	}
}

void print_name(FILE *file, const char *name) { print_safely(file, name, strlen(name)); }

void print_lines(FILE *file, const char *margin, const char *text, int most) {
	for (; *text && most > 0; text = next_line(text), most--) {
		const size_t length = strcspn(text, "\n");
		fputs(margin, file);
		print_safely(file, text, length < LONGEST_LINE ? length : LONGEST_LINE);
		fputs(length > LONGEST_LINE ? "...\n" : "\n", file);
	}
	if (*text)
		fprintf(file, "%s...\n", margin);
}

void print_last_lines(FILE *file, const char *margin, const char *text, int most) {
	const int lines = count_lines(text);
	if (lines > most)
		fprintf(file, "%s...\n", margin);
	print_lines(file, margin, skip_lines(text, lines - most), most);
}
