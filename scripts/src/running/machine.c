#include "machine.h"

#include "../system/system.h"
#include "languages.h"
#include "languages/errors.h"

#include <string.h>

enum { NOT_FOUND_STATUS = 127 }; /* of a shell, of env and of the loader */

/* The whole line in which the mark stands, or NULL. */
static const char *line_with(const char *stream, const char *mark) {
	const char *found = strstr(stream, mark);
	if (!found)
		return NULL;
	return first_line(start_of_line(stream, found));
}

/* Java says on standard output that it cannot start. A complaint that the solution caught, and
 * printed before it failed in another way, does not count. */
static const char *find_runtime_complaint(const Trial *trial) {
	const char *errors = text_of(&trial->errors);
	const char *exception = find_exception(errors);
	const char *since = errors;
	if (exception)
		since = start_of_line(errors, exception);
	for (const Language *const *language = LANGUAGES; *language; language++) {
		for (const char *const *mark = (*language)->cannot_run; *mark; mark++) {
			const char *line = line_with(since, *mark);
			if (!line && !exception)
				line = line_with(text_of(&trial->output), *mark);
			if (line)
				return line;
		}
	}
	return NULL;
}

const char *find_machine_fault(const Trial *trial) {
	const Result *run = &trial->run;
	if (trial->verdict != RE)
		return NULL;
	if (run->ending == CRASHED && means_missing_library(run->code))
		return said(
			"a DLL that it needs is missing, or does not fit (%s)", describe_crash(run->code));
	if (run->ending == EXITED && run->code == NOT_FOUND_STATUS) {
		const char *line = line_with(text_of(&trial->errors), "not found");
		if (!line)
			line = line_with(text_of(&trial->errors), "No such file");
		if (line)
			return line;
	}
	return find_runtime_complaint(trial);
}

/* A full disk must not pass for a wrong answer. */
static void check_disk(void) {
	static const char BLOCK[1 << 13];
	save_file(scratch_path("spare"), BLOCK, sizeof BLOCK);
	remove_path(scratch_path("spare"));
}

void check_machine(const Trial *failure) {
	check_disk();
	if (find_machine_fault(failure))
		die("cannot run the solution here: %s", find_machine_fault(failure));
}
