/* The format is in chapter 4.4 of the Java Virtual Machine Specification. */
#include "class-file.h"

#include "../../system/system.h"

#include <limits.h>

enum { COUNT_OFFSET = 8, POOL_OFFSET = 10 };
enum { LEAST_ENTRY_BYTES = 3 };

enum {
	UTF8_TAG = 1,
	INTEGER_TAG = 3,
	FLOAT_TAG = 4,
	LONG_TAG = 5,
	DOUBLE_TAG = 6,
	CLASS_TAG = 7,
	STRING_TAG = 8,
	FIELD_TAG = 9,
	METHOD_TAG = 10,
	INTERFACE_METHOD_TAG = 11,
	NAME_AND_TYPE_TAG = 12,
	METHOD_HANDLE_TAG = 15,
	METHOD_TYPE_TAG = 16,
	DYNAMIC_TAG = 17,
	INVOKE_DYNAMIC_TAG = 18,
	MODULE_TAG = 19,
	PACKAGE_TAG = 20
};

/* The bytes of an entry after its tag. For UTF8_TAG these are a length, and the text follows. */
static const unsigned char SIZES[] = {[UTF8_TAG] = 2,
	[INTEGER_TAG] = 4,
	[FLOAT_TAG] = 4,
	[LONG_TAG] = 8,
	[DOUBLE_TAG] = 8,
	[CLASS_TAG] = 2,
	[STRING_TAG] = 2,
	[FIELD_TAG] = 4,
	[METHOD_TAG] = 4,
	[INTERFACE_METHOD_TAG] = 4,
	[NAME_AND_TYPE_TAG] = 4,
	[METHOD_HANDLE_TAG] = 3,
	[METHOD_TYPE_TAG] = 2,
	[DYNAMIC_TAG] = 4,
	[INVOKE_DYNAMIC_TAG] = 4,
	[MODULE_TAG] = 2,
	[PACKAGE_TAG] = 2};

/* 0 past the end. */
static int two_bytes_at(const Text *file, size_t at) {
	if (at + 2 > file->length)
		return 0;
	const int high = (unsigned char)file->bytes[at];
	const int low = (unsigned char)file->bytes[at + 1];
	return (high << CHAR_BIT) | low;
}

ClassFile read_class_file(const char *path) {
	Text file = {0};
	ClassFile result = {0};
	load_file(path, &file);
	const int count = two_bytes_at(&file, COUNT_OFFSET);
	const char **texts = allocate(count, sizeof *texts);
	bool *is_string = allocate(count, sizeof *is_string);
	size_t at = POOL_OFFSET;
	int index = 1;
	while (index < count && at + LEAST_ENTRY_BYTES <= file.length) {
		const int tag = (unsigned char)file.bytes[at];
		const int value = two_bytes_at(&file, at + 1);
		if (tag >= COUNT(SIZES))
			break;
		at += 1U + SIZES[tag];
		if (tag == UTF8_TAG) {
			texts[index] = kept("%.*s", value, file.bytes + at);
			at += (size_t)value;
		}
		if (tag == STRING_TAG && value < count)
			is_string[value] = true;
		const bool takes_two_places = tag == LONG_TAG || tag == DOUBLE_TAG;
		index += takes_two_places ? 2 : 1;
	}
	for (int i = 1; i < count; i++) {
		if (texts[i])
			list_add(&result.names, texts[i]);
		if (texts[i] && is_string[i])
			list_add(&result.strings, texts[i]);
	}
	text_free(&file);
	return result;
}
