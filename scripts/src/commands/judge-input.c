/* Reads what judge is given, within limits, since a device or a pipe may never end. */
#include "../system/system.h"
#include "judging.h"

enum { MEGABYTE = 1 << 20 };

void copy_for_judging(const char *path, const char *copy, int megabytes) {
	const Copying result = copy_file(path, copy, (long long)megabytes * MEGABYTE);
	if (result == NOT_READ)
		fail_to_read(path);
	if (result == NOT_WRITTEN)
		fail_to_write(copy);
	if (result == TOO_LONG)
		die("%s is too long: one case may have %d MB, and a pipe %d MB in all", path,
			CASE_MEGABYTES, PIPE_MEGABYTES);
}

void load_for_judging(const char *path, Text *text) {
	if (!is_file(path) || size_of_file(path) > CASE_MEGABYTES * MEGABYTE) {
		copy_for_judging(path, scratch_path("copy"), CASE_MEGABYTES);
		path = scratch_path("copy");
	}
	load_file(path, text);
}
